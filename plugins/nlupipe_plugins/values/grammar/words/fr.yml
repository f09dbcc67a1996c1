# French. The notation is explained in common.yml.

settings: {decimal_mark: ",", spaces_group_digits: true, ordinal_dates: false, cent: EUR}

words:
  cardinal: {
    0: zéro, 1: "un?, une?", 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit,
    9: neuf, 10: dix, 11: onze, 12: douze, 13: treize, 14: quatorze, 15: quinze, 16: seize,
    17: dix-sept, 18: dix-huit, 19: dix-neuf, 20: vingt, 30: trente, 40: quarante, 50: cinquante,
    60: soixante, 70: "soixante-dix, septante", 71: "soixante et onze, soixante-onze",
    72: soixante-douze, 73: soixante-treize, 74: soixante-quatorze, 75: soixante-quinze,
    76: soixante-seize, 80: "quatre-vingt, quatre-vingts, huitante, octante",
    90: "quatre-vingt-dix, nonante", 91: quatre-vingt-onze, 92: quatre-vingt-douze,
    93: quatre-vingt-treize, 94: quatre-vingt-quatorze, 95: quatre-vingt-quinze,
    96: quatre-vingt-seize}
  ordinal_word: {
    1: "premier, première, unième", 2: "deuxième, second, seconde?", 3: troisième, 4: quatrième,
    5: cinquième, 6: sixième, 7: septième, 8: huitième, 9: neuvième, 10: dixième, 11: onzième,
    12: douzième, 13: treizième, 14: quatorzième, 15: quinzième, 16: seizième, 17: dix-septième,
    18: dix-huitième, 19: dix-neuvième, 20: vingtième, 30: trentième, 40: quarantième,
    50: cinquantième, 60: soixantième, 80: quatre-vingtième, 100: centième}
  ordinal_suffix: +er, +re, +ère, +e, +ème, +ième
  scale:
    100: cent, cents
    1000: mille
    1000000: million, millions
    1000000000: milliard, milliards
  dozen: {12: "douzaine, douzaines"}
  vague: {3: quelques}
  fraction: {1/2: "demi?, demie?", 1/3: tiers?, 1/4: "quart?, quarts?"}
  tens_joiner: et
  point: virgule
  minus: moins
  counter: personnes, adultes, enfants, fois, pour cent, %
  # "Neuf" is "new" after a masculine noun in the singular, unless such things go by number, or a plural follows.
  also_adjective: neuf
  singular: un, le, l', du, ce, cet, mon, ton, son, notre, votre, leur
  adjective_cue: comme, état, du, flambant, presque, quasi
  numbered: >-
    numéro, chiffre, nombre, quai, bus, tram, terminal, étage, niveau, rang, siège, chapitre, épisode, canal,
    volume, bâtiment, guichet, âge, est, sont, sommes, serons, sera, veux, prends, faut, a, ai
  no_plural: sans, très, gris, vous, alors, puis
  also_noun: tiers

  currency:
    dollar: dollar, dollars
    pound: livre sterling, livres sterling
    CAD: dollars canadiens
    USD: dollars américains
    CHF: francs, francs suisses
    JPY: yens
  subunit: {cent: "centime, centimes"}
  measure:
    distance kilometre: kilomètre, kilomètres
    distance metre: mètre, mètres
    distance centimetre: centimètre, centimètres
    temperature degree: degré, degrés
    temperature celsius: degrés celsius
    volume litre: litre, litres
    quantity kilogram: kilogramme, kilogrammes
    quantity gram: gramme, grammes

  unit:
    second: seconde, secondes, sec
    minute: minute, minutes, min, mn
    hour: heure, heures, h
    day: jour, jours, journée, journées
    workday: jour ouvré, jours ouvrés, jours ouvrables
    week: semaine, semaines
    month: mois
    quarter: trimestre, trimestres
    year: an, ans, année, années
  night: nuit, nuits
  minute_word: minute, minutes, min

  weekday: {
    0: "lundi, lun.?", 1: mardi, 2: "mercredi, mer.?", 3: "jeudi, jeu.?", 4: "vendredi, ven.?",
    5: "samedi, sam.?", 6: "dimanche, dim.?"}
  month: {
    1: "janvier, janv., jan.?", 2: "février, févr., fév.", 3: mars, 4: "avril, avr.", 5: mai,
    6: juin, 7: "juillet, juil.", 8: août, 9: "septembre, sept.?", 10: "octobre, oct.",
    11: "novembre, nov.", 12: "décembre, déc."}
  relative_day: {-2: avant-hier, -1: hier, 0: "aujourd'hui, aujourdhui, auj", 1: demain, 2: après-demain}
  weekend: week-end, weekend
  season: {3: printemps, 6: été, 9: automne, 12: hiver}
  holiday:
    01-01: jour de l'an, nouvel an
    02-14: saint-valentin
    11-01: toussaint
    12-24: réveillon de noël, veille de noël
    12-25: noël
    12-31: saint-sylvestre
    easter: pâques
    easter 1: lundi de pâques
    easter 49: pentecôte
  which:
    this: ce, cet, cette
    coming: prochain, prochaine, prochains, prochaines
    last: dernier, dernière, derniers, dernières
  which_after:
    coming: prochain, prochaine, suivant, suivante, qui vient
    last: dernier, dernière, passé, passée, précédent, précédente
  final: {-1: "dernier, dernière"}
  portion: {start: début, mid: "mi, milieu", end: fin}

  noon: {12: midi, 0: minuit}
  oclock: {mark: "heure?, heures?"}
  hour_sign: +h, h
  sharp: pile, précises
  clock_fraction: {15: quart, 30: "demi, demie"}
  clock_sign: {1: et, -1: moins}
  part:
    morning: matin, matinée
    afternoon: après-midi, aprem
    evening: soir, soirée
    night: nuit
  named_part: {0 tonight: "ce soir, cette nuit", -1 night: la nuit dernière}
  now: {now: "maintenant~, tout de suite"}

  a: un, une
  the: le, la, les, l'
  day_article: le
  and: et
  of: de, du, d'
  near: à, vers, environ
  in: dans
  during: en, au, dans, pendant
  lasting: pendant, pour, durant
  within: d'ici, sous
  from: de, du, d'
  to: à, au, jusqu'à, jusqu'au
  between: entre
  ago_before: il y a
  from_now: plus tard
  direction: {1: après, -1: avant}
  bound:
    since: depuis
    from: à partir de, à partir du, à partir d', dès
    after: après
    before: avant
    until: jusqu'à, jusqu'au, jusqu'en, d'ici

  follower: s'il, svp, stp, merci, et, ou, mais, si, car, en, à, au, pour, avec, chez, dans, je, j', on, nous, est, c', ça
  polite: svp, stp, merci
  limit:
    to: moins de, jusqu'à, au plus, pas plus de
    from: plus de, au moins, à partir de
  limit_after: {to: ou moins, from: ou plus}
  negation: pas, jamais, rien
  name_cue: m'appelle, monsieur, madame, bonjour
  phone_cue: téléphone, portable, tél, appelez, appelle
  reference_cue: commande, compte, facture, référence, client, dossier
  idiom: >-
    bonne nuit, bonne soirée, bonne journée, une bonne journée, tout neuf, quoi de neuf, rien de neuf, remis à neuf,
    remise à neuf, remettre à neuf, refait à neuf, refaite à neuf, neuf ou d'occasion, neuf ou occasion,
    d'occasion ou neuf, dans le neuf, mille mercis, mille fois merci, merci mille fois, l'un, l'une, quelqu'un
