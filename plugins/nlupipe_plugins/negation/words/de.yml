# How German refuses, denies and corrects. en.yml says what each key is for.
cue: nicht|nie|niemals|kein\w*|nein|nee|ne|ohne|außer|ausser|(an)?statt|weder|sorry|entschuldigung|pardon|meinte?|warte|moment|lieber|doch|äh|quatsch|besser

filler: bitte|nein|nee|ja|ok|okay|hallo|hi|danke|also|ach|äh|halt|stopp|moment|warte|doch|und|aber|sondern|nur|lieber|jetzt|sorry|entschuldigung
not: nicht(?! nur)|nie|niemals|kein(e[mnrs]?)?
want: will|wollen|möchte|möchten|moechte|brauche|brauchen|benötige|benötigen|wünsche
within: '[^,.;!?]{0,120}?'
# The negation follows the verb, so these look ahead for it, and the whole clause is what is refused.
refused_action: |
  (?=(ich |wir )?<want>\b<within>\b(nicht(?! nur)|nie)\b(?! (mehr\s*)?([.!]|$)|\s*([.!]|$)|\s*(am|um|nach|von|mit|in|an)\b))
  (?=(du|sie) (sollst|sollen|musst|müssen|brauchst|brauchen|darfst|dürfen)\b<within>\b<not>\b)
  (?=(?!<statement>\b)\w+\b(?!<within>\b<reports>\b)<within>\b<not>\b(?! (vergessen|am|um|nach|von|mit|an \w)\b))
  (?=(die|das|den|meine?n?) <within>\bbitte (nicht|nie)\b)
  (?<=bitte\s)(?=(die|das|den|meine?n?) (?!<within>\b<reports>\b)<within>\b(nicht|nie) (?!vergessen)\w+en\b)
  (nicht|niemals)(?! (vergessen|<link>)\b)(?= [^,.;!?]{0,120}(en|ern|eln)\b)|(?=kein(e[mnrs]?)? \w+<within> \w+(en|ern|eln)\s*([,.!]|$))(?!<within>\b<reports>\b)
refused_thing: |
  (ich |wir )?<want>( doch| jetzt| gar| wirklich)* kein(e[mnrs]?)?|(?=(ich |wir )?<want>\b<within>\bnicht( mehr)?\s*([,.!]|$))
statement: |
  ich|wir|er|sie|es|man|der|die|das|den|dem|ein\w*|mein\w*|unser\w*|ihr\w*|dies\w*|warum|wieso|weshalb|wie|was|wo|wann|wer|wenn|ob|weil|dass|da
  leider|noch|immer|heute|gestern|seit|vergiss|vergessen|nicht|kein\w*|<want>|<reports>|<filler>|<link>
reports: ist|sind|war|bin|hat|habe|hab|haben|wird|wurde|kann\w*|können|konnte|geht|funktioniert|klappt|kommt|komme|kam|lässt|lädt|passt|stimmt|weiß|weiss|finde|verstehe|sehe|gibt|erhalten|bekommen|angekommen|möglich
clause_end: sondern|aber|weil|denn
clause_start: aber|und|sondern
undoing: stornier\w*|kündig\w*|lösch\w*|entfern\w*|abbestell\w*|abmeld\w*|absag\w*|beend\w*|stopp\w*|abbrech\w*|zurück\w*|ab
asks_anew: wie|was|warum|wann|wo|welche\w*|stattdessen|sondern
plain_no: nein|nee|nö|nein danke|lieber nicht|auf keinen fall

link: der|die|das|den|dem|ein(e[mnrs]?)?|mein(e[mnrs]?)?|nach|von|vom|aus|an|am|um|in|im|für|mit|zu[mr]?|bei|auf
denial: nicht|kein(e[mnrs]?)?|ohne|außer|ausser|(an)?statt|anstelle|weder
states: ist|sind|bin|war|habe?|hat|gibt( es)?|kann|geht|funktioniert|warum|oder|noch
repair: nein|nee|ne|sorry|entschuldigung|pardon|ich meinte?|warte|moment|(oder |doch )?lieber|oder besser|äh|quatsch
and: oder|und|noch|&|/
