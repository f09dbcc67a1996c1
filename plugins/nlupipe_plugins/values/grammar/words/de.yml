# German. The notation is explained in common.yml.

settings: {decimal_mark: ",", compounds: true, spaces_group_digits: true, cent: EUR, constructions: capital_nouns}

regions:
  AT: {words: {holiday: {6/2/6: Vatertag}}}
  CH: {words: {holiday: {6/1/6: Vatertag}}}

words:
  cardinal: {
    0: "null", 1: "eins, ein~, eine~, einen~, einem~, einer~", 2: "zwei, zwo", 3: drei, 4: vier,
    5: "fünf, fuenf", 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, 11: elf, 12: "zwölf, zwoelf",
    13: dreizehn, 14: vierzehn, 15: "fünfzehn, fuenfzehn", 16: sechzehn, 17: siebzehn, 18: achtzehn,
    19: neunzehn, 20: zwanzig, 30: dreißig, 40: vierzig, 50: "fünfzig, fuenfzig", 60: sechzig,
    70: siebzig, 80: achtzig, 90: neunzig}
  ordinal_word:
    1: erste, ersten, erster, erstes, erstem
    2: zweite, zweiten, zweiter, zweites, zweitem
    3: dritte, dritten, dritter, drittes, drittem
    4: vierte, vierten, vierter, viertes, viertem
    5: fünfte, fünften, fünfter, fünftes, fünftem
    6: sechste, sechsten, sechster, sechstes, sechstem
    7: siebte, siebten, siebter, siebtes, siebtem
    8: achte, achten, achter, achtes, achtem
    9: neunte, neunten, neunter, neuntes, neuntem
    10: zehnte, zehnten, zehnter, zehntes, zehntem
    11: elfte, elften, elfter, elftes, elftem
    12: zwölfte, zwölften, zwölfter, zwölftes, zwölftem
    13: dreizehnte, dreizehnten, dreizehnter, dreizehntes, dreizehntem
    14: vierzehnte, vierzehnten, vierzehnter, vierzehntes, vierzehntem
    15: fünfzehnte, fünfzehnten, fünfzehnter, fünfzehntes, fünfzehntem
    16: sechzehnte, sechzehnten, sechzehnter, sechzehntes, sechzehntem
    17: siebzehnte, siebzehnten, siebzehnter, siebzehntes, siebzehntem
    18: achtzehnte, achtzehnten, achtzehnter, achtzehntes, achtzehntem
    19: neunzehnte, neunzehnten, neunzehnter, neunzehntes, neunzehntem
    20: zwanzigste, zwanzigsten, zwanzigster, zwanzigstes, zwanzigstem
    30: dreißigste, dreißigsten, dreißigster, dreißigstes, dreißigstem
    40: vierzigste, vierzigsten, vierzigster, vierzigstes, vierzigstem
    50: fünfzigste, fünfzigsten, fünfzigster, fünfzigstes, fünfzigstem
    60: sechzigste, sechzigsten, sechzigster, sechzigstes, sechzigstem
    70: siebzigste, siebzigsten, siebzigster, siebzigstes, siebzigstem
    80: achtzigste, achtzigsten, achtzigster, achtzigstes, achtzigstem
    90: neunzigste, neunzigsten, neunzigster, neunzigstes, neunzigstem
    100: hundertste, hundertsten, hundertster, hundertstes, hundertstem
  ordinal_suffix: +te, +ten, +ter, +ste, +sten
  ordinal_dot: +.
  scale:
    100: hundert
    1000: tausend
    1000000: million, millionen
    1000000000: milliarde, milliarden
    1000000000000: billion, billionen
  short_scale: {1000: tsd.}
  dozen: {12: dutzend}
  vague: {3: "ein paar, paar, einigen, wenigen"}
  fraction:
    1/2: halb?, halbe?, halben?, halbes?, einhalb
    1/3: drittel?
    1/4: viertel?
    3/4: dreiviertel?
    3/2: anderthalb, eineinhalb
    1/5: fünftel?
    1/8: achtel?
    1/10: zehntel?
  half_more: einhalb
  scale_joiner: und
  units_joiner: und
  point: komma
  minus: minus
  head_count: personen, leute, gäste, kinder, erwachsene
  counter: stück, prozent, %, mal
  also_particle: ein

  currency:
    dollar: dollar
    pound: pfund
    CHF: franken, schweizer franken
    USD: us dollar
    JPY: yen
    INR: rupien
  subunit: {cent: "cent, cents", CHF: rappen}
  measure:
    distance kilometre: kilometer, kilometern
    distance metre: meter, metern
    distance centimetre: zentimeter, zentimetern
    distance millimetre: millimeter, millimetern
    distance mile: meile, meilen
    distance inch: zoll
    volume millilitre: milliliter
    quantity milligram: milligramm
    quantity tonne: tonne, tonnen
    temperature fahrenheit: grad fahrenheit
    temperature degree: grad
    temperature celsius: grad celsius
    volume litre: liter, litern
    quantity kilogram: kilogramm
    quantity gram: gramm
  per: pro
  below_zero: unter null

  unit:
    second: sekunde, sek.
    minute: minute, min.
    hour: stunde, std.
    day: tag, tages
    workday: werktag, arbeitstag
    week: woche
    month: monat, monats
    quarter: quartal, quartals
    year: jahr, jahres
  plural_unit:
    second: sekunden
    minute: minuten
    hour: stunden
    day: tage, tagen
    workday: werktage, werktagen, arbeitstage, arbeitstagen
    week: wochen
    month: monate, monaten
    quarter: quartale
    year: jahre, jahren
  length_unit: {15 minute: viertelstunde, 45 minute: dreiviertelstunde}
  night: nacht, nächte, nächten
  minute_word: minute, minuten
  year_word: jahr, jahre
  more: weitere, weiteren, ganze, volle, zusätzliche
  half_month: hälfte
  rest_of: rest

  weekday:
    0: montag, mo.?
    1: dienstag, di.?
    2: mittwoch, mi.?
    3: donnerstag, do.?
    4: freitag, fr.?
    5: samstag, sonnabend, sa.?
    6: sonntag, so..?
  plural_weekday: {
    0: montags, 1: dienstags, 2: mittwochs, 3: donnerstags, 4: freitags, 5: "samstags, sonnabends", 6: sonntags}
  month: {
    1: "januar, jänner, jan.?", 2: "februar, feb.", 3: "märz, maerz, mär.?, mrz.", 4: "april, apr.",
    5: mai, 6: "juni, jun.?", 7: "juli, jul.?", 8: "august, aug.", 9: "september, sep., sept.",
    10: "oktober, okt.", 11: "november, nov.", 12: "dezember, dez."}
  relative_day: {
    -3: vorvorgestern, -2: vorgestern, -1: gestern, 0: "heute, heut", 1: morgen, 2: "übermorgen, uebermorgen",
    3: überübermorgen}
  weekend: wochenende
  season: {3: "frühling, frühjahr", 6: sommer, 9: herbst, 12: winter}
  holiday:
    01-01: Neujahr, neujahrstag
    01-06: Heilige Drei Könige, dreikönigstag, dreikönig, dreikönigsfest, epiphanias
    02-02: Mariä Lichtmess, lichtmess
    02-14: Valentinstag
    03-08: Internationaler Frauentag, frauentag, weltfrauentag
    03-17: St. Patrick's Day, st patrick's day, st patricks day
    04-30: Walpurgisnacht
    05-01: Tag der Arbeit, maifeiertag
    08-01: Schweizer Bundesfeiertag, bundesfeiertag, bundesfeier
    08-15: Mariä Himmelfahrt, maria himmelfahrt
    10-03: Tag der Deutschen Einheit
    10-26: Österreichischer Nationalfeiertag
    10-31: Reformationstag
    11-01: Allerheiligen
    11-02: Allerseelen
    11-11: Martinstag, sankt martin
    11-23<2: Buß- und Bettag
    12-06: Nikolaus~, nikolaustag
    12-08: Mariä Empfängnis, maria empfängnis
    12-24: Heiligabend, heilig abend, heiliger abend, heiligen abend, weihnachtsabend
    12-25: >-
      Weihnachten, weihnachtstag, erster weihnachtstag, ersten weihnachtstag, erster weihnachtsfeiertag,
      ersten weihnachtsfeiertag
    12-26: >-
      Zweiter Weihnachtstag, zweiten weihnachtstag, zweiter weihnachtsfeiertag, zweiten weihnachtsfeiertag,
      stephanstag, stefanitag
    12-31: Silvester, sylvester~
    10/1/6: Erntedank, erntedankfest
    12-25<6 -35: Volkstrauertag
    12-25<6 -28: Totensonntag
    12-25<6 -21: Erster Advent, ersten advent
    12-25<6 -14: Zweiter Advent, zweiten advent
    12-25<6 -7: Dritter Advent, dritten advent
    12-25<6: Vierter Advent, vierten advent
    easter: Ostersonntag, ostern
    easter -52: Weiberfastnacht, altweiber, schmutziger donnerstag, schmutzigen donnerstag
    easter -48: Rosenmontag
    easter -47: Fastnacht, faschingsdienstag, fastnachtsdienstag, veilchendienstag
    easter -46: Aschermittwoch, aschetag, aschertag
    easter -46 until easter: Fastenzeit
    easter -7: Palmsonntag
    easter -7 for 7 days: Karwoche
    easter -3: Gründonnerstag, hoher donnerstag, heiliger donnerstag, weißer donnerstag, palmdonnerstag
    easter -2: Karfreitag, stiller freitag, hoher freitag
    easter -1: Karsamstag, karsonnabend, stiller samstag
    easter +1: Ostermontag
    easter +7: Weißer Sonntag, weißen sonntag
    easter +39: Christi Himmelfahrt, himmelfahrt, himmelfahrtstag, auffahrt?
    easter +49: Pfingsten, pfingstsonntag
    easter +50: Pfingstmontag
    easter +56: Dreifaltigkeitssonntag, trinitatis, dreifaltigkeitsfest, dreieinigkeitsfest
    easter +60: Fronleichnam
    orthodox easter: Orthodoxer Ostersonntag, orthodoxe ostern, orthodoxes ostern, orthodoxes osterfest
    orthodox easter -48: Reiner Montag, aschermontag, sauberer montag
    orthodox easter -48 for 40 days: Große Fastenzeit
    orthodox easter -8: Lazarus-Samstag
    orthodox easter -2: Orthodoxer Karfreitag
    orthodox easter +1: Orthodoxer Ostermontag
    SG/Chinese New Year: >-
      Chinesisches Neujahr, chinesischen neujahr, chinesisches neujahrsfest, chinesischen neujahrsfest
    IL/Sukkot for 8 days from dusk: Sukkot, laubhüttenfest
    KW/Eid al-Fitr: Eid al-Fitr, zuckerfest, fest des fastenbrechens
    KW/Eid al-Adha: Eid al-Adha, opferfest
    KW/Islamic New Year: Islamisches Neujahr
    MV/First Day of Ramadan +26: Laylat al-Qadr, nacht der bestimmung
    NL/King's Day: Königstag
  which:
    this: diese, diesen, dieser, dieses, diesem
    coming: >-
      nä.., nächste, nächsten, nächster, nächstes, nächstem, naechste, naechsten, kommende, kommenden,
      kommender, kommendes
    after next: übernächste, übernächsten, übernächster, übernächstes
    last: >-
      letzte, letzten, letzter, letztes, letztem, vorige, vorigen, voriger, voriges, vergangene,
      vergangenen, vergangener, vergangenes
    before last: vorletzte, vorletzten, vorletzter, vorletztes
  which_after: {after next: nach dem nächsten}
  final: {-1: "letzte, letzten, letzter, letztes", -2: "vorletzte, vorletzten, vorletzter"}
  portion: {start: "anfang, beginn", early: "früh, frühen, früher", mid: mitte, end: ende, late: "spät, späten, später"}
  named_portion: {end month: monatsende, start month: monatsanfang, end year: jahresende, start year: jahresanfang}
  era: {after: "n. chr., nach christus", before: "v. chr., vor christus"}

  every: jede, jeden, jeder, jedes, jedem, immer, immer am
  every_so_many: alle
  frequency: {
    hour: stündlich, day: täglich, week: wöchentlich, month: monatlich, 3 month: vierteljährlich, year: jährlich}
  workday_word: wochentag
  workdays: {workday: "werktags, wochentags, wochentagen, unter der woche"}
  weekends: {weekend: wochenenden?}
  except: außer, ausgenommen, mit ausnahme von
  holidays: feiertagen, feiertags

  noon: {12: mittag, 0: mitternacht}
  oclock: {mark: uhr}
  hour_sign: +h
  sharp: pünktlich
  clock_fraction: {15: viertel}
  half_hour: {-30: halb, -15: dreiviertel}
  past: nach
  to_hour: vor
  part:
    morning: früh?, vormittag
    afternoon: nachmittag
    evening: abend
    night: nacht
  part_homonym: {morning: morgen?}
  part_adverb:
    morning: morgens, vormittags, in der früh, in der frühe
    early morning: frühmorgens
    late evening: spätabends
    after lunch: nach dem mittagessen
    after work: nach der arbeit, nach feierabend
    lunch: mittags, zu mittag, zur mittagszeit
    afternoon: nachmittags, nachm.
    evening: abends, abds.
    night: nachts
  now: {now: "jetzt~, sofort, genau jetzt, jetzt gleich, gerade eben?, im moment?"}
  same_time: diese zeit, dieselbe zeit, die gleiche zeit, gleichen zeit, selben zeit
  unknown_detail: sonnenaufgang, sonnenuntergang
  zone_word: zeit
  zone: {Europe/Berlin: "mez, mesz, deutscher zeit"}

  a: ein, eine, einen, einem, einer, ne, ner, nem, nen
  the: der, die, das, den, dem, des
  and: und
  or: oder
  but: aber, sondern
  of: des, der, vom
  at: um, gegen, punkt
  near: etwa, ungefähr, ca., circa, zirka, so, genau
  on: am, an, zum
  in: in
  during: im, in, zu, am
  lasting: für
  within: innerhalb, innerhalb von, binnen
  from: von, vom
  to: bis, bis zum, bis zu, bis einschließlich, auf den
  starting: ab
  between: zwischen, zw.
  onwards: {mark: an~}
  ago_before: vor
  from_now: später
  direction: {1: nach, -1: vor}
  side: {1: nach, -1: vor, 0: "vom, des"}
  bound:
    since: seit
    from: ab, frühestens, nicht vor, nicht früher als
    after: nach, später als
    before: vor, früher als
    until: bis, bis zum, bis spätestens, spätestens, nicht später als, nicht nach
  bound_after: {from: "oder später, frühestens", until: "oder früher, spätestens"}

  follower: >-
    bitte, danke, und, oder, aber, wenn, weil, in, im, am, an, um, für, mit, bei, beim, nach, von,
    bis, zu, zum, zur, auf, ich, wir, ist, war, wäre, passt, geht, habe, bin, da, hier, ab, los
  polite: bitte, danke
  limit:
    to: unter, weniger als, bis, bis zu, höchstens, maximal, nicht mehr als
    from: mehr als, mindestens, ab, länger als, wenigstens
  change_cue: ändere, ändern, erhöhe, erhöhen, senke, senken, stell, stelle
  past_cue: war, waren, hatte, wurde, wurden, ausgegeben, bezahlt, gekauft, verdient
  future_cue: wird, werde, buchen, reservieren
  limit_after: {to: oder weniger, from: oder mehr}
  negation: nicht, nie, nichts, kein, keine
  given_name: august, jan
  name_cue: heiße, name ist, herr, frau, hallo
  phone_cue: telefon, telefonnummer, handy, handynummer, tel, ruf, rufen
  reference_cue: bestellung, bestellnummer, kundennummer, konto, kontonummer, rechnung, rechnungsnummer
  week_word: {mark: "kw, kalenderwoche, woche?"}
  several: mehrere, einige, viele
  unknown_unit: winkel
  same_day: selben tag, gleichen tag
  idiom: >-
    guten morgen, guten abend, guten tag, gute nacht, schönen tag, schönen abend, jahre alt, gib acht, gebt acht,
    acht geben, außer acht, dich in acht, sich in acht, euch in acht, ich achte, achte auf, achte darauf, achten auf,
    achten sie, darauf achten, zu achten, tausend dank

# Each country has its own day for these. They hold where the country of `language` lacks the name.
national_holidays:
  5/2/6: Muttertag
  easter +39: Vatertag
