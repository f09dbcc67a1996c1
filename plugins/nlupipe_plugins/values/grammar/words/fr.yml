# French. The notation is explained in common.yml.

settings:
  decimal_mark: ","
  spaces_group_digits: true
  ordinal_dates: false
  cent: EUR
  fraction_endings: iemes
  plural_endings: s, x
  constructions: count_before_which, date_without_marks, minutes_after_noon, week_of_eight

words:
  cardinal: {
    0: zéro, 1: "un~, une~", 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit,
    9: neuf, 10: dix, 11: onze, 12: douze, 13: treize, 14: quatorze, 15: quinze, 16: seize,
    17: dix-sept, 18: dix-huit, 19: dix-neuf, 20: vingt, 30: trente, 40: quarante, 50: cinquante,
    60: soixante, 70: "soixante-dix, septante", 71: "soixante et onze, soixante-onze",
    72: soixante-douze, 73: soixante-treize, 74: soixante-quatorze, 75: soixante-quinze,
    76: soixante-seize, 80: "quatre-vingt, quatre-vingts, huitante, octante",
    90: "quatre-vingt-dix, nonante", 91: quatre-vingt-onze, 92: quatre-vingt-douze,
    93: quatre-vingt-treize, 94: quatre-vingt-quatorze, 95: quatre-vingt-quinze,
    96: quatre-vingt-seize}
  ordinal_word: {
    1: "premier, première, premiers?, premières?, unième", 2: "deuxième, second, seconde~",
    3: troisième, 4: quatrième,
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
    1000000000000: billion, billions?
  short_scale: {1000000000: "md, mds"}
  dozen: {10: "dizaine, dizaines?", 12: "douzaine, douzaines?", 20: vingtaine, 100: "centaine, centaines?"}
  vague: {3: quelques}
  fraction: {1/2: "demi?, demie?", 1/3: "tiers?", 1/4: "quart?, quarts?", 1/5: "cinquièmes?"}
  tens_joiner: et
  point: virgule
  minus: moins
  head_count: personnes, adultes, enfants
  counter: fois, pour cent, %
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
    EUR: balles~
  subunit: {cent: "centime, centimes, cts"}
  measure:
    distance kilometre: kilomètre, kilomètres
    distance metre: mètre, mètres
    distance centimetre: centimètre, centimètres
    distance millimetre: millimètre, millimètres
    distance inch: pouce, pouces
    volume millilitre: millilitre, millilitres
    volume centilitre: centilitre, centilitres
    quantity milligram: milligramme, milligrammes
    quantity tonne: tonne, tonnes
    temperature fahrenheit: degrés fahrenheit
    temperature degree: degré, degrés
    temperature celsius: degrés celsius
    volume litre: litre, litres
    quantity kilogram: kilogramme, kilogrammes
    quantity gram: gramme, grammes
    distance mile: mile, miles
    volume gallon: gallon, gallons
  unknown_unit: carré, carrés, cube, cubes
  per: par
  below_zero: en dessous de zéro, au-dessous de zéro

  unit:
    second: seconde, sec
    minute: minute, min, mn
    hour: heure, h
    day: jour, journée
    workday: jour ouvré, jour ouvrable
    week: semaine
    month: mois
    quarter: trimestre
    year: an, année
  plural_unit:
    second: secondes
    minute: minutes
    hour: heures
    day: jours, journées
    workday: jours ouvrés, jours ouvrables
    week: semaines
    quarter: trimestres
    year: ans, années
  night: nuit, nuits
  length_unit: {15 day: quinzaine de jours}
  minute_word: minute, minutes, min
  year_word: année, an
  month_of: mois de, mois d'
  half_month: quinzaine, moitié
  rest_of: reste de, reste du

  weekday: {
    0: "lundi, lun.?", 1: mardi, 2: "mercredi, mer.?", 3: "jeudi, jeu.?", 4: "vendredi, ven.?",
    5: "samedi, sam.?", 6: "dimanche, dim.?"}
  plural_weekday: {0: lundis, 1: mardis, 2: mercredis, 3: jeudis, 4: vendredis, 5: samedis, 6: dimanches}
  day_beside:
    -2: avant-veille?
    -1: veille?, jour d'avant?, jour précédent?
    1: lendemain?, jour d'après?, jour suivant?
    2: surlendemain?
  month: {
    1: "janvier, janv., jan.?", 2: "février, févr., fév.", 3: mars, 4: "avril, avr.", 5: mai,
    6: juin, 7: "juillet, juil.", 8: août, 9: "septembre, sept.?, sep.", 10: "octobre, oct.",
    11: "novembre, nov.", 12: "décembre, déc."}
  relative_day: {
    -2: avant-hier, -1: hier, 0: "aujourd'hui, aujourdhui, auj, dans la journée",
    1: "demain, dem1, 2main", 2: après-demain}
  weekend: week-end, weekend
  season: {3: printemps, 6: été, 9: automne, 12: hiver}
  feast_word: jour, fête
  holiday:
    01-01: Jour de l'an, nouvel an, premier de l'an
    01-06: Épiphanie
    02-02: Chandeleur
    02-14: Saint-Valentin, st-valentin
    05-01: Fête du travail
    06-21: Fête de la musique
    08-15: Assomption
    11-01: Toussaint
    11-02: Jour des morts
    11-11: Armistice?
    12-06: Saint-Nicolas
    12-24: Réveillon de Noël, veille de noël, soir de noël
    12-25: Noël
    12-31: Saint-Sylvestre, st-sylvestre, réveillon du nouvel an, réveillon du jour de l'an
    easter: Pâques, dimanche de pâques
    easter -52: Jeudi gras
    easter -48: Lundi gras
    easter -46: Mercredi des Cendres
    easter -46 until easter: Carême
    easter -7: Dimanche des Rameaux
    easter -3: Jeudi saint
    easter -2: Vendredi saint
    easter -1: Samedi saint
    easter +1: Lundi de Pâques
    easter +39: Jeudi de l'Ascension, ascension?
    easter +49: Pentecôte, dimanche de pentecôte
    easter +50: Lundi de Pentecôte
    SG/Chinese New Year: Nouvel an chinois
  which:
    this: ce, cet, cette
    coming: prochain, prochaine, prochains, prochaines
    last: dernier, dernière, derniers, dernières
  which_after:
    this: en cours, courant
    coming: >-
      proch., prochain, prochaine, prochains, prochaines, suivants, suivantes, qui vient, qui viennent, qui suit, à venir
    next: suivant, suivante, d'après
    last: >-
      dernier, dernière, derniers, dernières, passé, passée, passés, passées, précédent, précédente, précédents,
      précédentes, d'avant
  final: {-1: "dernier, dernière, derniers, dernières", -2: "avant-dernier, avant-dernière"}
  portion: {start: "début, tôt, très tôt", mid: "mi, milieu", end: fin, late: "tard, très tard"}
  portion_after: {start: "tôt, très tôt", late: "tard, très tard"}
  era: {after: "après j.-c., apr. j.-c.", before: "avant j.-c., av. j.-c."}

  every: chaque, tous les, toutes les
  frequency: {day: quotidiennement, month: mensuellement, year: annuellement}
  workdays: {workday: "en semaine, jours de semaine"}
  weekends: {weekend: "week-ends?, weekends?"}
  except: sauf, excepté, hormis, à part, à l'exception de, à l'exception du
  holidays: jours fériés

  noon: {12: midi, 0: minuit}
  oclock: {mark: "heure?, heures?"}
  hour_sign: +h, h
  sharp: pile, précises
  clock_fraction: {15: quart, 30: "demi, demie"}
  clock_sign: {1: et, -1: moins}
  part:
    morning: matin, matinée, matins, mat
    afternoon: après-midi, aprem, aprèm
    evening: soir, soirée, soirs
    night: nuit, nuits
  daytime: {day: journée?}
  part_adverb:
    lunch: à l'heure du déjeuner, au déjeuner, pendant le déjeuner, au moment du déjeuner, au moment de déjeuner
    afternoon: d'après-midi?
    after lunch: après déjeuner, après le déjeuner
    late morning: avant déjeuner, avant le déjeuner
    after work: après le travail, après le boulot
  named_part: {0 tonight: "ce soir, cette nuit", 0 lunch: ce midi, -1 night: la nuit dernière}
  now: {now: "maintenant~, tout de suite, immédiatement, en ce moment?"}
  same_time: cette heure, cette heure-ci, même heure
  unknown_detail: aube, crépuscule, lever du soleil, coucher du soleil, fiscal, fiscale, scolaire
  zone_word: heure
  zone: {Europe/Paris: "heure de paris, heure française"}

  a: un, une
  the: le, la, les, l'
  day_article: le
  and: et
  or: ou
  but: mais
  of: de, du, d'
  near: à, vers, environ, autour de, aux alentours de, aux environs de, vers les, sur les coups de
  in: dans
  during: en, au, dans, pendant
  lasting: pendant, pour, durant
  within: d'ici, sous, dans un délai de
  starting: à partir de, à partir du, à compter du
  from: de, du, d'
  to: à, au, jusqu'à, jusqu'au
  between: entre
  ago_before: il y a, il ya
  from_now: plus tard
  direction: {1: après, -1: avant}
  side: {1: "après, suivant", -1: "avant, précédant", 0: du}
  bound:
    since: depuis
    from: à partir de, à partir d', à compter de, dès, au plus tôt, pas avant
    after: après, plus tard que
    before: avant, plus tôt que
    until: jusqu'à, jusqu'en, d'ici, au plus tard
  date_bound: {from: "à partir du, à compter du", until: jusqu'au}
  bound_after: {from: au plus tôt, until: au plus tard}

  follower: >-
    s'il, svp, stp, merci, et, ou, mais, si, car, en, à, au, pour, avec, chez, dans, je, j', on, nous, est, c', ça
  polite: svp, stp, merci
  limit:
    to: moins de, jusqu'à, au plus, pas plus de
    from: plus de, au moins, à partir de
  limit_after: {to: ou moins, from: ou plus}
  change_cue: change, changer, passe, passer, augmente, augmenter, baisse, baisser, monte, mets
  past_cue: était, dépensé, payé, acheté, gagné, reçu
  future_cue: sera, réserver, réserve
  negation: pas, jamais, rien
  given_name: avril, noël
  name_cue: m'appelle, monsieur, madame, bonjour
  phone_cue: téléphone, portable, tél, appelez, appelle
  reference_cue: commande, compte, facture, référence, client, dossier
  week_word: {mark: "semaine?"}
  several: plusieurs
  same_day: même jour
  idiom: >-
    bonne fin de journée, bonne fin de soirée, bonne fin de semaine,
    bonne nuit, bonne soirée, bonne journée, une bonne journée, tout neuf, quoi de neuf, rien de neuf, remis à neuf,
    remise à neuf, remettre à neuf, refait à neuf, refaite à neuf, neuf ou d'occasion, neuf ou occasion,
    d'occasion ou neuf, dans le neuf, mille mercis, mille fois merci, merci mille fois, l'un, l'une, quelqu'un

# Each country has its own day for these. They hold where the country of `language` lacks the name.
national_holidays:
  07-14: Fête nationale
  6/3/6: Fête des pères
