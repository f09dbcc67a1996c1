# Dutch. The notation is explained in common.yml.

settings:
  decimal_mark: ","
  compounds: true
  spaces_group_digits: true
  cent: EUR
  constructions: weekday_without_article

regions:
  BE: {words: {holiday: {6/2/6: Vaderdag, 12-06: Sinterklaas}}}

words:
  cardinal: {
    0: nul, 1: een~, 2: twee, 3: drie, 4: vier, 5: vijf, 6: zes, 7: zeven, 8: acht, 9: negen, 10: tien, 11: elf,
    12: twaalf, 13: dertien, 14: veertien, 15: vijftien, 16: zestien, 17: zeventien, 18: achttien, 19: negentien,
    20: twintig, 30: dertig, 40: veertig, 50: vijftig, 60: zestig, 70: zeventig, 80: tachtig, 90: negentig}
  ordinal_word: {
    1: eerste, 2: tweede, 3: derde, 4: vierde, 5: vijfde, 6: zesde, 7: zevende, 8: achtste, 9: negende, 10: tiende,
    11: elfde, 12: twaalfde, 13: dertiende, 14: veertiende, 15: vijftiende, 16: zestiende, 17: zeventiende,
    18: achttiende, 19: negentiende, 20: twintigste, 30: dertigste, 40: veertigste, 50: vijftigste, 60: zestigste,
    70: zeventigste, 80: tachtigste, 90: negentigste, 100: honderdste, 1000: duizendste}
  ordinal_suffix: +e, +de, +ste
  scale: {100: honderd, 1000: duizend, 1000000: miljoen, 1000000000: miljard, 1000000000000: biljoen}
  short_scale: {1000000000: mld}
  dozen: {12: "dozijn, dozijnen?"}
  vague: {3: "een paar, paar, enkele"}
  fraction:
    1/2: half?, halve?
    1/3: derde?
    1/4: kwart?, vierde?
    3/4: driekwart?
    3/2: anderhalf, anderhalve
    1/5: vijfde?
    1/8: achtste?
    1/10: tiende?
  half_more: enhalf, eneenhalf, eneenhalve
  scale_joiner: en
  units_joiner: en
  point: komma
  minus: min, minus
  below_zero: onder nul
  head_count: personen, persoon, mensen, gasten, kinderen, volwassenen
  counter: stuks, keer, procent, %
  pronoun: een
  determiner: er, nog, zo, wat

  currency:
    dollar: dollar, dollars
    pound: pond
    CHF: frank, zwitserse frank
    JPY: yen
  subunit: {cent: "cent, centen, eurocent"}
  measure:
    distance kilometre: kilometer, kilometers
    distance metre: meter, meters
    distance centimetre: centimeter
    distance millimetre: millimeter
    distance mile: mijl
    distance inch: inch
    temperature degree: graad, graden
    temperature celsius: graden celsius
    temperature fahrenheit: graden fahrenheit
    volume litre: liter
    volume millilitre: milliliter
    quantity kilogram: kilogram
    quantity gram: gram
    quantity milligram: milligram
  per: per

  unit:
    second: seconde, sec
    minute: minuut, min
    hour: uur, uurtje
    day: dag
    workday: werkdag
    week: week
    month: maand
    quarter: kwartaal
    year: jaar
  plural_unit:
    second: seconden, secondes
    minute: minuten
    hour: uren, uurtjes
    day: dagen
    workday: werkdagen
    week: weken
    month: maanden
    quarter: kwartalen
    year: jaren
  length_unit: {15 minute: "kwartier, kwartiertje", 30 minute: "halfuur, halfuurtje", 24 hour: etmaal}
  night: nacht, nachten
  more: extra, volle, hele
  minute_word: minuut, minuten
  year_word: jaar
  month_of: maand
  half_month: helft
  rest_of: rest van

  weekday: {
    0: "maandag, ma.?", 1: "dinsdag, di.?", 2: "woensdag, wo.?, woe.?", 3: "donderdag, do.?, don.?",
    4: "vrijdag, vr.?, vrij..?", 5: "zaterdag, za.?, zat..?", 6: "zondag, zo..?, zon..?"}
  plural_weekday: {
    0: "maandags, 's maandags, maandagen", 1: "dinsdags, dinsdagen", 2: "woensdags, 's woensdags, woensdagen",
    3: "donderdags, donderdagen", 4: "vrijdags, vrijdagen", 5: "zaterdags, 's zaterdags, zaterdagen",
    6: "zondags, 's zondags, zondagen"}
  month: {
    1: "januari, jan.?", 2: "februari, feb.", 3: "maart, mrt., mar.?", 4: "april, apr.", 5: mei, 6: "juni, jun.",
    7: "juli, jul.", 8: "augustus, aug.", 9: "september, sep., sept.", 10: "oktober, okt.", 11: "november, nov.",
    12: "december, dec."}
  relative_day: {-2: "eergisteren, eergister", -1: "gisteren, gister", 0: vandaag, 1: morgen, 2: overmorgen}
  weekend: weekend, weekeinde
  season: {3: "lente, voorjaar", 6: zomer, 9: "herfst, najaar", 12: winter}
  holiday:
    01-01: Nieuwjaarsdag, nieuwjaar
    01-06: Driekoningen
    02-14: Valentijnsdag, valentijn~
    05-01: Dag van de Arbeid
    05-04: Dodenherdenking
    05-05: Bevrijdingsdag
    10-04: Dierendag
    11-01: Allerheiligen
    11-02: Allerzielen
    11-11: Sint-Maarten~
    12-05: Sinterklaas, sinterklaasavond, pakjesavond
    12-24: Kerstavond
    12-25: Kerstmis, kerst, eerste kerstdag, 1e kerstdag
    12-26: Tweede kerstdag, 2e kerstdag
    12-31: Oudejaarsavond, oudjaar, oudejaarsdag, oudjaarsdag, oudjaarsavond, oud en nieuw
    9/3/1: Prinsjesdag
    easter: Pasen, eerste paasdag, paaszondag
    easter -46: Aswoensdag
    easter -7: Palmzondag, palmpasen
    easter -3: Witte Donderdag
    easter -2: Goede Vrijdag
    easter -1: Stille Zaterdag
    easter +1: Tweede paasdag, 2e paasdag, paasmaandag
    easter +39: Hemelvaartsdag, hemelvaart
    easter +49: Pinksteren, eerste pinksterdag
    easter +50: Tweede pinksterdag, 2e pinksterdag, pinkstermaandag
    NL/King's Day: Koningsdag
    KW/Eid al-Fitr: Suikerfeest
    KW/Eid al-Adha: Offerfeest
    SG/Chinese New Year: Chinees Nieuwjaar
  which:
    this: deze, dit, huidige
    coming: volg.., volgende, volgend, komende, komend, aanstaande, aankomende, aankomend, a.s.
    last: vorige, vorig, afgelopen, laatste, voorbije, verleden
  which_after: {coming: "aanstaande, a.s.", last: "jongstleden, jl."}
  final: {-1: laatste, -2: "voorlaatste, een na laatste"}
  portion:
    start: begin
    early: vroeg, vroege
    mid: midden, medio, half?, halverwege
    end: eind, einde
    late: laat, late
  portion_after: {early: vroeg, late: laat}

  every: elke, elk, iedere, ieder
  every_so_many: om de
  frequency: {day: dagelijks, week: wekelijks, 2 week: om de week, month: maandelijks, year: jaarlijks}
  workday_word: weekdag, doordeweekse dag
  workdays: {workday: "doordeweeks, weekdagen, op werkdagen, door de week"}
  weekends: {weekend: "weekenden?, weekends?"}
  except: behalve, uitgezonderd, met uitzondering van
  holidays: feestdagen

  noon: {0: middernacht, 12: "middaguur, het middaguur"}
  meridiem: {am: am}
  oclock: {mark: uur?}
  hour_sign: +u, +h, u
  sharp: precies, stipt
  clock_fraction: {15: kwart}
  half_hour: {-30: half}
  past: over, na
  to_hour: voor
  part:
    morning: ochtend, voormiddag, ochtenden
    afternoon: middag, namiddag
    evening: avond, avonden
    night: nacht
    lunch: lunchtijd
  part_homonym: {morning: morgen?}
  part_adverb:
    morning: "'s ochtends, 's morgens, s ochtends, s morgens, smorgens, sochtends"
    lunch: tussen de middag
    afternoon: "'s middags, s middags, smiddags"
    evening: "'s avonds, s avonds, savonds"
    night: "'s nachts, s nachts, snachts"
  named_part:
    0 morning: vanochtend, vanmorgen
    0 afternoon: vanmiddag
    0 tonight: vanavond, vannacht
    1 morning: morgenvroeg, morgen vroeg
  part_hint: {morning: "ontbijt, wekker", evening: "diner, avondeten"}
  now: {now: "nu~, nu meteen, meteen~, direct?, onmiddellijk, op dit moment?, zojuist?"}
  same_time: deze tijd, dezelfde tijd, zelfde tijd
  unknown_detail: zonsopgang, zonsondergang
  zone_word: tijd
  zone: {Europe/Amsterdam: "nederlandse tijd, belgische tijd"}

  a: een
  the: de, het
  and: en
  or: of
  but: maar
  of: van
  at: om, rond, omstreeks, tegen
  near: ongeveer, circa, ca., zo'n, rond
  on: op
  in: over, in
  during: in, tijdens, gedurende, met
  lasting: voor, gedurende
  within: binnen
  from: van, vanaf
  to: tot, tot en met, t/m, tm
  between: tussen
  starting: vanaf, met ingang van
  ago: geleden, terug
  from_now: later, vanaf nu
  direction: {1: na, -1: voor}
  side: {1: na, -1: voor, 0: van}
  bound:
    since: sinds
    from: vanaf, met ingang van, op zijn vroegst, op z'n vroegst, niet voor, niet eerder dan
    after: na, later dan
    before: eerder dan
    until: tot, tot en met, t/m, uiterlijk, ten laatste, op zijn laatst, op z'n laatst, niet later dan
  bound_after:
    from: op zijn vroegst, op z'n vroegst, of later, en later, en daarna
    until: op zijn laatst, op z'n laatst, of eerder
  # "Voor 19:00" is as often "for" as "before".
  weak_bound: {before: voor}

  follower: >-
    graag, alstublieft, alsjeblieft, aub, bedankt, en, of, maar, als, omdat, in, op, om, voor, met, bij, naar, van, tot,
    ik, we, wij, is, was, kan, past, heb, ben, er, hier, daar, aan
  polite: graag, alstublieft, alsjeblieft, aub, bedankt
  limit:
    to: onder, onder de, minder dan, tot, hoogstens, maximaal, hooguit, niet meer dan
    from: meer dan, minstens, minimaal, ten minste, tenminste, boven, boven de, vanaf
  limit_after: {to: of minder, from: of meer}
  change_cue: verander, wijzig, verhoog, verlaag, zet
  past_cue: was, waren, had, werd, uitgegeven, betaald, gekocht, verdiend
  future_cue: zal, reserveren, boeken
  negation: niet, nooit, niets, geen
  given_name: mei, jan
  name_cue: heet, naam is, meneer, mevrouw, hallo, hoi
  phone_cue: telefoon, telefoonnummer, mobiel, bel, tel
  reference_cue: bestelling, bestelnummer, klantnummer, rekening, rekeningnummer, factuur, factuurnummer
  week_word: {mark: "week?, weeknummer, wk?"}
  also_verb: vier, acht
  subject: ik, je, jij
  several: enige, vele, meerdere
  week_of: week beginnend, week beginnend op
  idiom: >-
    goede morgen, goeie morgen, goede middag, goede avond, goede nacht, fijne dag, fijne avond, jaar oud, een van,
    een moment, een ogenblik, tot ziens, tot zo, in acht, voor nu, wat nu, en nu, duizend maal dank

# Each country has its own day for these. They hold where the country of `language` lacks the name.
national_holidays:
  5/2/6: Moederdag
  6/3/6: Vaderdag
