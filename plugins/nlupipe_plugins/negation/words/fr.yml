# How French refuses, denies and corrects. en.yml says what each key is for.
cue: non|pas|plus|jamais|ni|sans|sauf|lieu|plut[oô]t|pardon|d[ée]sol[ée]e?|dire|attend(s|ez)|euh|enfin|inutile

filler: s'il (te|vous) pla[iî]t|svp|stp|bonjour|salut|merci( de)?|non|oui|ok|bon|alors|attend(s|ez)|euh|surtout|finalement|en fait|et|mais|juste|pardon
ne: ne |n'
not: pas|plus|jamais|surtout pas
want: veux|voulons|souhaite|souhaitons|désire|voudrais
infinitive: (me |m'|le |la |les |l')?(?!votre|notre|autre)\w+(er|ir|re)\b
refused_action: |
  (je|nous) <ne>?<want> <not>(?= (que |qu'|<infinitive>))|je préfère ne pas|(pas besoin|pas la peine|inutile) (de\b|d')(?=\s*<infinitive>)
  ne (pas|plus|jamais)(?! oublier)|(il )?<ne>?faut pas
  (?=<ne>(?!<statement>\b)((me|le|la|les|lui|nous|leur) |[ml]')*\w+ <not>\b)
  (?=(?!<statement>\b)\w+ez <not>\b)
refused_thing: |
  (je|nous) <ne>?(en )?<want> <not>|(je <ne>?ai |j'ai )?<not> besoin
statement: oubliez?|hésitez?|(t'|vous )inquiétez?|fonctionne|marche|est|a|ai|arrive|peux|peut|pouvez|sais|comprends|trouve|vois|reçois|avez|s'\w+
clause_end: mais|parce|car|juste
clause_start: mais|et
undoing: annul\w*|résili\w*|supprim\w*|retir\w*|enl[eè]v\w*|arrêt\w*|désabonn\w*|désinscri\w*|ferm\w*|désactiv\w*|rembours\w*
asks_anew: comment|quoi|pourquoi|quand|où|quel\w*|plutôt|à la place
plain_no: non|non merci|pas du tout|jamais|pas maintenant

link: le|la|les|l'|un|une|mon|ma|mes|à|au|aux|de|du|des|d'|depuis|en|pour|avec|par|vers|chez|sur
denial: pas|non pas|et non|ni|sans|sauf|au lieu|plutôt que
states: suis|est|sont|ai|a|as|avez|peux|peut|marche|fonctionne|passe|trouve|vois|reçois|arrive|pourquoi|ou|toujours
repair: non|pardon|d[ée]sol[ée]e?|je (veux|voulais) dire|(ou )?plut[oô]t|attend(s|ez)|euh|enfin
and: ou|et|ni|/
