# German. The notation is explained in common.yml.

settings: {decimal_mark: ",", compounds: true, spaces_group_digits: true, cent: EUR}

words:
  cardinal: {
    0: "null", 1: "eins, ein?, eine?, einen?, einem?, einer?", 2: "zwei, zwo", 3: drei, 4: vier,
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
    1000000: million, millionen, mio.
    1000000000: milliarde, milliarden, mrd.
  dozen: {12: dutzend}
  vague: {3: ein paar}
  fraction: {1/2: "halb?, halbe?, halben?, halbes?, einhalb", 1/3: drittel?, 1/4: viertel?, 3/4: dreiviertel?, 3/2: "anderthalb, eineinhalb"}
  half_more: einhalb
  scale_joiner: und
  units_joiner: und
  point: komma
  minus: minus
  counter: personen, leute, gäste, kinder, erwachsene, stück, prozent, %, mal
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
    distance centimetre: zentimeter
    temperature degree: grad
    temperature celsius: grad celsius
    volume litre: liter
    quantity kilogram: kilogramm
    quantity gram: gramm

  unit:
    second: sekunde, sekunden, sek.
    minute: minute, minuten, min.
    hour: stunde, stunden, std.
    day: tag, tage, tagen, tages
    workday: werktag, werktage, werktagen, arbeitstage, arbeitstagen
    week: woche, wochen
    month: monat, monate, monaten, monats
    quarter: quartal, quartals
    year: jahr, jahre, jahren, jahres
  length_unit: {15 minute: viertelstunde, 45 minute: dreiviertelstunde}
  night: nacht, nächte, nächten
  minute_word: minute, minuten
  year_word: jahr, jahre

  weekday:
    0: montag, montags, mo.?
    1: dienstag, dienstags, di.?
    2: mittwoch, mittwochs, mi.?
    3: donnerstag, donnerstags, do.?
    4: freitag, freitags, fr.?
    5: samstag, samstags, sonnabend, sa.?
    6: sonntag, sonntags
  month: {
    1: "januar, jänner, jan.?", 2: "februar, feb.", 3: "märz, maerz, mär.?, mrz.", 4: "april, apr.",
    5: mai, 6: "juni, jun.?", 7: "juli, jul.?", 8: "august, aug.", 9: "september, sep., sept.",
    10: "oktober, okt.", 11: "november, nov.", 12: "dezember, dez."}
  relative_day: {-2: vorgestern, -1: gestern, 0: "heute, heut", 1: morgen, 2: "übermorgen, uebermorgen"}
  weekend: wochenende
  season: {3: "frühling, frühjahr", 6: sommer, 9: herbst, 12: winter}
  holiday:
    01-01: neujahr
    02-14: valentinstag
    10-03: tag der deutschen einheit
    12-24: heiligabend, heilig abend
    12-25: weihnachten
    12-31: silvester
    easter: ostern, ostersonntag
    easter -2: karfreitag
    easter 1: ostermontag
    easter 39: himmelfahrt, christi himmelfahrt
    easter 49: pfingsten, pfingstsonntag
    easter 50: pfingstmontag
  which:
    this: diese, diesen, dieser, dieses, diesem
    coming: >-
      nächste, nächsten, nächster, nächstes, nächstem, naechste, naechsten, kommende, kommenden,
      kommender, kommendes
    after next: übernächste, übernächsten, übernächster, übernächstes
    last: >-
      letzte, letzten, letzter, letztes, letztem, vorige, vorigen, voriger, voriges, vergangene,
      vergangenen, vergangener, vergangenes
    before last: vorletzte, vorletzten, vorletzter, vorletztes
  final: {-1: "letzte, letzten, letzter"}
  portion: {start: anfang, mid: mitte, end: ende}

  noon: {12: mittag, 0: mitternacht}
  oclock: {mark: uhr}
  hour_sign: +h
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
    morning: morgens, vormittags, in der früh
    lunch: mittags
    afternoon: nachmittags
    evening: abends
    night: nachts
  now: {now: "jetzt~, sofort"}

  a: ein, eine, einen, einem, einer
  the: der, die, das, den, dem, des
  and: und
  of: des, vom
  at: um, gegen
  near: etwa, ungefähr, ca., circa
  on: am, an, zum
  in: in
  during: im, in, zu, am
  lasting: für
  within: innerhalb, innerhalb von, binnen
  from: von, vom
  to: bis, bis zum, bis zu
  between: zwischen
  onwards: {mark: an~}
  ago_before: vor
  from_now: später
  direction: {1: nach, -1: vor}
  side: {1: nach, -1: vor}
  bound: {since: seit, from: ab, after: nach, before: vor, until: "bis, bis zum, bis spätestens, spätestens"}

  follower: >-
    bitte, danke, und, oder, aber, wenn, weil, in, im, am, an, um, für, mit, bei, beim, nach, von,
    bis, zu, zum, zur, auf, ich, wir, ist, war, wäre, passt, geht, habe, bin, da, hier, ab, los
  polite: bitte, danke
  limit:
    to: unter, weniger als, bis, bis zu, höchstens, maximal, nicht mehr als
    from: mehr als, mindestens, ab
  limit_after: {to: oder weniger, from: oder mehr}
  negation: nicht, nie, nichts, kein, keine
  name_cue: heiße, name ist, herr, frau, hallo
  phone_cue: telefon, telefonnummer, handy, handynummer, tel, ruf, rufen
  reference_cue: bestellung, bestellnummer, kundennummer, konto, kontonummer, rechnung, rechnungsnummer
  idiom: >-
    guten morgen, guten abend, guten tag, gute nacht, jeden morgen, schönen tag, jahre alt, gib acht, gebt acht,
    acht geben, außer acht, dich in acht, sich in acht, euch in acht, ich achte, achte auf, achte darauf, achten auf,
    achten sie, darauf achten, zu achten, tausend dank
