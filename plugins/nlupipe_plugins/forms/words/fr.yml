# Words of French replies that name nothing.
small_talk: |
  oui|ouais|ok|accord|non|pas|jamais|rien|aucune?|importe|tard|attend(s|ez)|quoi|pourquoi|qui|où|quand|comment|pardon
  svp|aide|stop|annuler|quitter|retour|menu|conseiller|merci|bonjour|salut|revoir|bien|super|parfait|exact|faux
