# Italian. The notation is explained in common.yml.

settings:
  decimal_mark: ","
  compounds: true
  spaces_group_digits: true
  ordinal_dates: false
  cent: EUR
  fraction_endings: esimi
  plural_endings: i
  constructions: count_before_which

words:
  # A ten drops its vowel in "ventuno", and "otto" its own in "centotto".
  cardinal: {
    0: zero, 1: "uno~, un~, una~, un'?", 2: due, 3: tre, 4: quattro, 5: cinque, 6: sei~, 7: sette, 8: "otto, tto?",
    9: nove, 10: dieci, 11: undici, 12: dodici, 13: tredici, 14: quattordici, 15: quindici, 16: sedici,
    17: diciassette, 18: diciotto, 19: diciannove, 20: "venti, vent?", 30: "trenta, trent?", 40: "quaranta, quarant?",
    50: "cinquanta, cinquant?", 60: "sessanta, sessant?", 70: "settanta, settant?",
    80: "ottanta, ottant?, ttanta?, ttant?", 90: "novanta, novant?"}
  ordinal_word: {
    1: "primo, prima?, unesimo, unesima", 2: "secondo~, seconda, duesimo, duesima", 3: "terzo, terza, treesimo,
    treesima",
    4: "quarto, quarta, quattresimo", 5: "quinto, quinta, cinquesimo", 6: "sesto, sesta, seiesimo",
    7: "settimo, settima, settesimo", 8: "ottavo, ottava, ottesimo", 9: "nono, nona, novesimo", 10: "decimo, decima",
    11: undicesimo, 12: dodicesimo, 13: tredicesimo, 14: quattordicesimo, 15: quindicesimo, 16: sedicesimo,
    17: diciassettesimo, 18: diciottesimo, 19: diciannovesimo, 20: "ventesimo, ventesima", 30: trentesimo,
    40: quarantesimo, 50: cinquantesimo, 100: centesimo~}
  ordinal_suffix: +º, +ª, +°, +esimo, +esima
  scale:
    100: cento
    1000: mille, mila?
    1000000: milione, milioni?
    1000000000: miliardo, miliardi?
    1000000000000: bilione, bilioni?
  short_scale: {1000000000: mld}
  dozen: {10: decina, 12: "dozzina, dozzine?", 20: ventina}
  couple: {2: un paio?}
  vague: {3: "qualche, alcuni, alcune, pochi, poche"}
  fraction: {1/2: "mezzo?, mezza?, mezzi?", 1/3: "terzo?, terzi?", 1/4: "quarto?, quarti?", 1/5: "quinto?, quinti?"}
  scale_joiner: e
  point: virgola
  minus: meno
  below_zero: sotto zero, sottozero
  head_count: persone, adulti, bambini, ospiti
  counter: posti, volte, camere, pizze, bottiglie, per cento, percento, %
  also_noun: mezzo

  currency:
    dollar: dollaro, dollari
    pound: sterlina, sterline
    CHF: franchi, franchi svizzeri
    JPY: yen
  subunit: {cent: "centesimo, centesimi, cent"}
  measure:
    distance kilometre: chilometro, chilometri
    distance metre: metro, metri
    distance centimetre: centimetro, centimetri
    distance millimetre: millimetro, millimetri
    distance mile: miglio, miglia
    distance inch: pollice, pollici
    temperature degree: grado, gradi
    temperature celsius: gradi celsius, gradi centigradi, centigradi
    temperature fahrenheit: gradi fahrenheit
    volume litre: litro, litri
    volume millilitre: millilitro, millilitri
    quantity tonne: tonnellata, tonnellate
    quantity kilogram: chilo, chili, chilogrammo, chilogrammi
    quantity gram: grammo, grammi
    quantity milligram: milligrammo, milligrammi
  unknown_unit: quadrato, quadrati, quadri, cubo, cubi, orari, all'ora

  unit:
    second: secondo, sec
    minute: minuto, min
    hour: ora
    day: giorno, giornata
    workday: giorno lavorativo, giorno feriale
    week: settimana
    month: mese
    quarter: trimestre
    year: anno
  plural_unit:
    second: secondi
    minute: minuti
    hour: ore
    day: giorni, gg
    workday: giorni lavorativi
    week: settimane
    month: mesi
    quarter: trimestri
    year: anni
  named_length: {30 minute: "mezz'ora, mezzora, una mezz'ora, mezz'oretta"}
  night: notte, notti
  minute_word: minuto, minuti
  year_word: anno
  month_of: mese di
  half_month: metà, quindicina
  rest_of: resto di, resto del, resto della

  weekday: {
    0: "lunedì, lun.?", 1: "martedì, mar.?", 2: "mercoledì, mer.?", 3: "giovedì, gio.?", 4: "venerdì, ven.?",
    5: "sabato, sab.?", 6: "domenica, dom.?"}
  plural_weekday: {0: i lunedì, 1: i martedì, 2: i mercoledì, 3: i giovedì, 4: i venerdì, 5: sabati, 6: domeniche}
  month: {
    1: "gennaio, gen.?, genn.", 2: "febbraio, feb., febb.", 3: "marzo, mar.?", 4: "aprile, apr.", 5: "maggio, mag.?",
    6: "giugno, giu..?", 7: "luglio, lug.", 8: "agosto, ago.?", 9: "settembre, set.?, sett.?", 10: "ottobre, ott.",
    11: "novembre, nov.", 12: "dicembre, dic."}
  relative_day:
    -2: l'altro ieri, altroieri, l'altroieri, avantieri, ieri l'altro
    -1: ieri
    0: oggi, in giornata
    1: domani
    2: dopodomani, dopo domani
  day_beside: {-1: vigilia?, 1: indomani?}
  weekend: fine settimana, finesettimana, week-end, weekend, we?
  season: {3: primavera, 6: estate, 9: autunno, 12: inverno}
  feast_word: giorno, il giorno, festa
  holiday:
    01-01: Capodanno, primo dell'anno
    01-06: Epifania, befana
    02-14: San Valentino, festa degli innamorati
    03-08: Festa della donna
    03-19: Festa del papà, san giuseppe~
    04-25: Festa della Liberazione, liberazione?
    05-01: Festa dei lavoratori, festa del lavoro, giorno dei lavoratori
    06-02: Festa della Repubblica
    08-15: Ferragosto, assunzione?
    11-01: Ognissanti, tutti i santi, giorno dei santi
    11-02: Commemorazione dei defunti, giorno dei morti
    12-08: Immacolata Concezione, immacolata~
    12-24: Vigilia di Natale, vigilia~
    12-25: Natale
    12-26: Santo Stefano~
    12-31: San Silvestro, ultimo dell'anno, vigilia di capodanno
    5/2/6: Festa della mamma
    easter: Pasqua, domenica di pasqua
    easter -52: Giovedì grasso
    easter -47: Martedì grasso
    easter -46: Mercoledì delle Ceneri
    easter -46 until easter: Quaresima
    easter -7: Domenica delle Palme
    easter -3: Giovedì santo
    easter -2: Venerdì santo
    easter -1: Sabato santo
    easter +1: Pasquetta, lunedì dell'angelo, lunedì di pasqua
    easter +49: Pentecoste
    SG/Chinese New Year: Capodanno cinese
  which:
    this: questo, questa, quest', corrente
    coming: prossimo, prossima, prossimi, prossime
    last: scorso, scorsa, scorsi, scorse, ultimo, ultima, ultimi, ultime, passato, passata, passati, passate
  which_after:
    this: corrente, in corso
    coming: >-
      prossimo, prossima, prossimi, prossime, venturo, ventura, che viene, successivo, successiva, seguente, seguenti
    last: scorso, scorsa, scorsi, scorse, passato, passata, passati, passate, precedente, precedenti
  final: {-1: "ultimo, ultima, ultimi, ultime", -2: "penultimo, penultima"}
  portion: {start: inizio, early: primi, mid: metà, end: fine, late: "tardo, tarda"}
  portion_after: {early: presto, late: tardi}
  era: {after: d.c., before: a.c.}

  every: ogni, tutti i, tutti gli, tutte le
  frequency: {day: quotidianamente, week: settimanalmente, month: mensilmente, year: annualmente}
  workdays: {workday: "giorni feriali, in settimana?"}
  weekends: {weekend: "i fine settimana?, i weekend?, nei weekend, nei fine settimana"}
  except: tranne, eccetto, escluso, esclusa, salvo, a parte
  holidays: festivi

  noon: {12: "mezzogiorno, mezzodì", 0: "mezzanotte, mezza notte"}
  oclock: {mark: in punto}
  hour_sign: +h
  hour_article: le, l'
  sharp: precise, spaccate, circa
  clock_fraction: {15: "quarto, quarti", 30: "mezza, mezzo"}
  clock_sign: {1: e, -1: meno}
  part:
    morning: mattina, mattino, mattinata, mattine
    lunch: pranzo, ora di pranzo
    start morning: prima mattina, primo mattino
    afternoon: pomeriggio, pomeriggi
    early afternoon: primo pomeriggio
    early evening: prima serata
    evening: sera, serata, sere, ora di cena
    night: notte, nottata, notti
  part_adverb:
    morning: di mattina, al mattino, alla mattina, la mattina
    lunch: a pranzo, per pranzo?
    after lunch: dopo pranzo
    afternoon: di pomeriggio, al pomeriggio
    evening: di sera, alla sera, verso sera, a cena?
    night: di notte
  named_part:
    -1 evening: iersera
    0 morning: stamattina, stamani, stamane, sta mattina
    0 tonight: stasera, sta sera, stanotte, sta notte, questa sera, questa notte
    1 morning: domattina
  part_hint: {morning: "colazione, svegliami", evening: cena}
  now: {now: "adesso~, ora?, subito~, immediatamente, proprio ora, in questo momento?"}
  same_time: quest'ora, stessa ora
  unknown_detail: alba, tramonto, fiscale, scolastico, accademico
  zone_word: ora
  zone: {Europe/Rome: ora italiana}

  a: un, uno, una, un'
  the: il, lo, la, i, gli, le, l'
  day_article: il, l', giorno, il giorno
  and: e, ed
  or: o, oppure
  but: ma
  with: con
  of: di, d', del, dello, della, dei, degli, delle, dell'
  at: alle, all', alle ore, ore, per le, per l', verso le, verso l', intorno alle, sono le
  near: a, ad, al, alla, verso, circa, intorno a
  in: tra, fra, in
  during: in, nel, nella, nello, nell', nei, negli, nelle, durante
  lasting: per
  within: entro
  from: da, dal, dalla, dalle, dall', dalle ore
  to: a, al, alla, alle, all', alle ore, fino a, fino al, fino alle, ad
  between: tra, fra
  starting: a partire da, a partire dal
  onwards: {mark: "in poi, in avanti"}
  ago: fa
  from_now: più tardi, da adesso, da ora
  direction: {1: "dopo, da", -1: "prima di, prima del, prima della, prima delle"}
  side: {1: dopo, -1: "prima di, prima del", 0: "del, dell'"}
  bound:
    from: dalle, dalle ore, a partire da, a partire dalle, non prima di, non prima delle
    after: dopo
    before: prima di, prima della, prima delle
    until: entro, fino a, fino alle, fino alla, al più tardi, non oltre, non dopo
  date_bound: {from: "dal, a partire dal", before: prima del, until: "fino al, fino all'"}
  deadline: {from: "da, dalla, dall'"}
  bound_after: {from: in poi, until: al più tardi}

  follower: >-
    per, per favore, grazie, e, o, ma, se, perché, in, a, al, alle, con, che, è, va, mi, ci, ti, fino, da, dal, presso
  polite: per favore, grazie
  limit:
    to: meno di, fino a, al massimo, non più di, sotto, sotto i
    from: più di, almeno, minimo, oltre, sopra, sopra i, a partire da
  limit_after: {to: "o meno, al massimo", from: "o più, in su"}
  change_cue: cambia, cambiare, porta, alza, abbassa, aumenta, aumentare, imposta
  past_cue: era, speso, pagato, comprato, guadagnato, ricevuto
  future_cue: sarà, prenota, prenotare
  negation: non, mai, niente
  given_name: domenica, natale
  name_cue: mi chiamo, sono, signor, signora, ciao, nome è
  phone_cue: telefono, cellulare, chiama, chiamami, tel
  reference_cue: ordine, conto, fattura, riferimento, prenotazione, cliente, codice
  week_word: {mark: "settimana?"}
  same_day: stesso giorno
  idiom: >-
    buona sera, buona notte, buon giorno, buona giornata, buona serata, buon pomeriggio, per ora, che ora, più o meno,
    un momento, un attimo, grazie mille, mille grazie, chi sei, tu sei, ci sei, dove sei, come sei, cosa sei, non sei,
    mezzo di, mezzo pubblico, secondo me, secondo te, prima o poi, babbo natale, buon natale, buona pasqua
