# Words of German replies that name nothing.
small_talk: |
  ja|jep|klar|gerne?|ok|okay|nein|nee|nö|nicht|nie|nichts|keine?|egal|vielleicht|später|moment|was|warum|wer|wo|wann|wie
  hä|bitte|hilfe|stopp?|abbrechen|zurück|weiter|menü|danke|hallo|hi|tschüss|gut|super|prima|richtig|falsch
