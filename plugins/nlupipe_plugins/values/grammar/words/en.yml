# English. The notation is explained in common.yml.

settings: {date_order: MDY, clock: 12, cent: USD}

regions:
  GB, IE, AU, NZ, IN, ZA, SG, HK, NG, KE, PK, MY, AE, GH, MT, DE, NL, EU: {settings: {date_order: DMY}}
  GB, IE: {words: {holiday: {easter -21: "mother's day, mothers day"}}}
  CA: {words: {holiday: {10/2/0: "thanksgiving, thanksgiving day"}}}
  AU, NZ: {words: {holiday: {9/1/6: "father's day, fathers day"}}}

words:
  # Numbers
  cardinal: {
    0: "zero, nought", 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight,
    9: nine, 10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
    17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: "forty, fourty",
    50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: "ninety, ninty"}
  ordinal_word: {
    1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth,
    9: "ninth, nineth", 10: tenth, 11: eleventh, 12: "twelfth, twelth", 13: thirteenth,
    14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth,
    20: twentieth, 30: thirtieth, 40: fortieth, 50: fiftieth, 60: sixtieth, 70: seventieth,
    80: eightieth, 90: ninetieth, 100: hundredth, 1000: thousandth, 1000000: millionth}
  ordinal_suffix: +st, +nd, +rd, +th, th
  scale:
    100: hundred
    1000: thousand
    100000: lakh, lakhs, lac, lacs
    1000000: million
    10000000: crore, crores
    1000000000: billion
    1000000000000: trillion
  dozen: {12: dozen}
  couple: {2: "a couple, couple, a pair"}
  vague: {3: "a few, few"}
  fraction:
    1/2: half?
    1/3: third?, thirds?
    1/4: quarter?, quarters?, fourths?
    1/5: fifths?
    1/8: eighths?
    1/10: tenths?
  scale_joiner: and
  point: point
  oh: {0: "oh, o"}
  repeated: {2: double, 3: triple}
  minus: minus, negative
  below_zero: below zero, below freezing
  pronoun: one
  determiner: >-
    the, this, that, which, each, every, any, no, another, other, either, neither, last, next, same,
    my, your, new, old, previous
  counter: >-
    people, persons, person, guests, adults, kids, children, pax, tickets, seats, rooms, items,
    times, percent, %, x, stars

  # Money
  currency:
    dollar: dollar, dollars, buck, bucks
    pound: pound, pounds, quid
    peso: peso, pesos
    USD: us dollar, us dollars, u.s. dollars, american dollars
    GBP: pound sterling, pounds sterling, sterling, british pound, british pounds
    CAD: canadian dollar, canadian dollars
    AUD: australian dollar, australian dollars, aussie dollars
    NZD: new zealand dollar, new zealand dollars
    SGD: singapore dollar, singapore dollars
    HKD: hong kong dollar, hong kong dollars
    INR: rupee, rupees, indian rupees
    PKR: pakistani rupees
    JPY: yen, japanese yen
    CNY: yuan, renminbi, chinese yuan
    CHF: franc, francs, swiss franc, swiss francs
    MXN: mexican peso, mexican pesos
    PHP: philippine pesos
    BRL: reais, brazilian real, brazilian reais
    RUB: ruble, rubles, rouble, roubles
    KRW: korean won
    TRY: lira, turkish lira
    PLN: zloty, zlotys
    SEK: swedish krona, swedish kronor
    NOK: norwegian krone, norwegian kroner
    DKK: danish krone, danish kroner
    ZAR: rand
    AED: dirham, dirhams
    SAR: riyal, riyals
    NGN: naira
    THB: baht
    ILS: shekel, shekels
    MYR: ringgit
    IDR: rupiah
    BTC: bitcoin, bitcoins
  subunit:
    cent: cent, cents, ¢
    pound: pence, penny, +p
    EUR: euro cent, euro cents
    INR: paise, paisa
  grand: {1000: grand}
  limit:
    to: >-
      under, below, less than, lower than, cheaper than, up to, at most, no more than, not more than,
      no higher than, not over, nothing over, nothing above
    from: over, above, more than, higher than, greater than, at least, no less than, not less than, upwards of
  limit_after: {to: "or less, or under, or below, at most, tops", from: "or more, or over, or above, and up, and above"}
  negation: not, never, cannot, can't, cant, don't, dont, doesn't, didn't, won't, wouldn't, shouldn't, nothing

  # Measures
  measure:
    distance kilometre: kilometre, kilometres, kilometer, kilometers
    distance metre: metre, metres, meter, meters
    distance centimetre: centimetre, centimetres, centimeter, centimeters
    distance millimetre: millimetre, millimetres, millimeter, millimeters
    distance mile: mile, miles, mi
    distance yard: yard, yards, yd, yds
    distance foot: foot, feet, ft
    distance inch: inch, inches
    temperature degree: degree, degrees, deg
    temperature celsius: degrees celsius, degree celsius, degrees c, degrees centigrade, centigrade, +c
    temperature fahrenheit: degrees fahrenheit, degree fahrenheit, degrees f, +f
    volume litre: litre, litres, liter, liters
    volume millilitre: millilitre, millilitres, milliliter, milliliters
    volume gallon: gallon, gallons, gal
    volume pint: pint, pints
    quantity kilogram: kilogram, kilograms
    quantity gram: gram, grams
    quantity milligram: milligram, milligrams
    quantity pound: lb, lbs, pound?, pounds?, pound of, pounds of
    quantity ounce: ounce, ounces, oz
    quantity cup: cup, cups
    quantity tablespoon: tablespoon, tablespoons, tbsp
    quantity teaspoon: teaspoon, teaspoons, tsp

  # Units of time
  unit:
    second: second, seconds, sec, secs
    minute: minute, minutes, min, mins
    hour: hour, hours, hr, hrs, h
    day: day, days
    workday: business day, business days, working day, working days, workday, workdays
    week: week, weeks, wk, wks
    month: month, months, mth, mths
    quarter: quarter, quarters, qtr
    year: year, years, yr, yrs
  length_unit:
    14 day: fortnight, fortnights
    10 year: decade, decades
    100 year: century, centuries
  night: night, nights
  more: more, full, whole, extra
  minute_word: minute, minutes, min, mins
  day_word: day
  year_word: year
  month_of: month of
  rest_of: rest of, remainder of

  # The calendar
  weekday:
    0: monday, mondays, mon.
    1: tuesday, tuesdays, tue., tues., teusday
    2: wednesday, wednesdays, wed.?, weds., wensday, wednsday, wendesday
    3: thursday, thursdays, thu., thur., thurs., thrusday
    4: friday, fridays, fri., firday
    5: saturday, saturdays, sat.?, saterday
    6: sunday, sundays, sun.?
  month:
    1: january, jan.?, janurary
    2: february, feb., febuary, feburary
    3: march?, mar.?
    4: april, apr.?
    5: may?
    6: june, jun.?
    7: july, jul.
    8: august, aug.
    9: september, sep., sept.
    10: october, oct.
    11: november, nov.
    12: december, dec.
  month_if_capitalised: may, march
  quarter_name: {1: q1, 2: q2, 3: q3, 4: q4}
  relative_day:
    -2: day before yesterday, the day before yesterday
    -1: yesterday, yday, yesturday, yesteday
    0: today, tdy, 2day, later today, earlier today
    1: tomorrow, tmrw, tmr, tmw, tmrow, tomorow, tommorow, tommorrow, tomoro, tomorro, tomo, 2moro, 2morrow
    2: day after tomorrow, the day after tomorrow, overmorrow
  weekend: weekend, week end, wknd
  season: {3: spring, 6: summer, 9: "autumn, fall", 12: winter}
  holiday:
    01-01: new year's day, new years day, new year day, new year's~, new years~, new year?
    01-06: epiphany?
    02-02: groundhog day
    02-14: valentine's day, valentines day, valentine day, valentine's, valentines
    03-17: st. patrick's day, st patrick's day, st patricks day, saint patrick's day
    04-01: april fools, april fools day, april fool's day, april fools' day
    05-01: may day
    06-19: juneteenth
    07-04: independence day
    10-31: halloween, hallowe'en
    11-01: all saints day, all saints' day
    11-05: bonfire night, guy fawkes night
    11-11: veterans day, remembrance day
    12-24: christmas eve, xmas eve
    12-25: christmas, christmas day, xmas, xmas day
    12-26: boxing day
    12-31: new year's eve, new years eve, new year eve, nye
    1/3/0: martin luther king day, martin luther king jr. day, mlk day
    2/3/0: presidents day, presidents' day, president's day
    5/2/6: mother's day, mothers day
    5/-1/0: memorial day
    6/3/6: father's day, fathers day
    9/1/0: labor day, labour day
    10/2/0: columbus day
    11/4/3: thanksgiving, thanksgiving day
    11/4/3 1: black friday
    11/4/3 4: cyber monday
    easter: easter, easter sunday, easter day
    easter -47: shrove tuesday, pancake day, mardi gras
    easter -46: ash wednesday
    easter -7: palm sunday
    easter -3: maundy thursday
    easter -2: good friday
    easter -1: holy saturday
    easter 1: easter monday
    easter 39: ascension day
    easter 49: pentecost, whit sunday
  which:
    this: this, current
    coming: coming, this coming, upcoming, this upcoming
    next: next, nxt, following
    last: last, previous, prev
    past: past, this past
  which_after: {after next: after next, before last: before last}
  final:
    -1: last, final
    -2: second to last, second last, next to last, penultimate
  portion:
    start: start, beginning
    end: end
    early: early
    mid: mid, middle
    late: late

  # The clock
  noon: {12: "noon, midday, mid day", 0: midnight}
  meridiem: {am: "am, a m", pm: p m}
  oclock: {mark: "o'clock, oclock, o clock"}
  clock_suffix: hours, hrs, h
  hour_sign: +h
  sharp: sharp, on the dot, ish
  clock_fraction: {15: quarter, 30: half}
  half_hour: {30: half}
  past: past, after
  to_hour: to, till, til, before
  part:
    early morning: early morning
    morning: morning, mornings, forenoon
    lunch: lunch, lunchtime, lunch time
    afternoon: afternoon, afternoons, arvo
    evening: evening, evenings, eve?, dinner time, dinnertime
    night: night, nite
  part_adverb: {end of day: "eod, end of day, end of the day, the end of the day, close of business"}
  # Anywhere in the text, these settle whether "at 7" is am or pm.
  part_hint: {morning: "breakfast, wake", evening: "dinner, supper"}
  named_part:
    0 tonight: tonight, tonite, 2nite, later tonight
    -1 night: last night
  now: {now: "now~, right now, just now, right away, straight away, immediately, asap, at the moment"}
  same_time: this time, same time
  zone:
    America/New_York: est, edt, et, eastern time
    America/Chicago: cst, cdt, central time
    America/Denver: mst, mdt, mountain time
    America/Los_Angeles: pst, pdt, pt, pacific time
    Europe/London: bst, uk time
    Asia/Kolkata: ist
    Asia/Tokyo: jst
    Australia/Sydney: aest, aedt

  # Words that join
  a: a, an
  the: the
  every: every, each
  and: and, &
  of: of
  at: at
  on: on
  in: in
  near: around, about, approximately, approx., roughly, exactly, like
  during: in, during, over
  throughout: in, over, during, within, for
  lasting: for
  within: within
  from: from
  to: to, until, till, til, untill, through, thru, up to, up until, through to
  between: between
  onwards: {mark: "on~, onward, onwards"}
  ago: ago, back
  from_now: later, hence
  its_time: time, ' time, 's time
  direction: {1: "after, from", -1: "before, prior to"}
  side: {1: "after, following", -1: before, 0: of}
  bound:
    since: since, ever since
    from: starting, starting from, as of, as from, no earlier than, not before
    after: after, later than
    before: before, earlier than, prior to
    until: until, till, til, untill, up until, no later than, not later than
  deadline: {until: "by, up to, through"}
  bound_after: {from: "onwards, onward, or later", until: "or earlier, at the latest"}

  # Words that cannot continue a noun phrase, so the one before them is complete.
  follower: >-
    please, pls, plz, thanks, thank, ok, okay, then, instead, too, also, only, again, though, maybe,
    and, or, but, so, if, because, as, when, while, since, until, till, after, before, at, on, in,
    for, to, from, with, without, by, near, via, under, about, around, i, we, you, he, she, it, they,
    there, that, which, what, how, where, who, my, our, the, is, was, are, were, works, suits,
    sounds, would, will, should, could, can, does, did, has, had, this, next, last, every, sharp
  subject: i, we, you, let
  weight_cue: weigh, weighs, weighed, weighing, weight
  polite: please, pls, thanks, ok, maybe
  name_cue: name is, name's, named, called, mr., mrs., ms., miss, dr., dear, hi, hello, i'm, i am
  given_name: april, may, june, august
  person_cue: call, ring, phone, text, email, message, ask, tell, remind, invite, meet, thank, with
  verse_cue: >-
    chapter, verse, genesis, exodus, psalm, psalms, proverbs, isaiah, jeremiah, matthew, mark, luke, john,
    acts, romans, corinthians, revelation, quran, surah
  modal: should, shouldn't, must, cannot, can't, might, never, wonders
  phone_cue: call, phone, mobile, cell, tel, telephone, text, whatsapp, fax, contact, reach, dial
  reference_cue: >-
    order, account, invoice, reference, ref, tracking, id, booking, ticket, policy, customer, card,
    serial, code, ssn, iban, isbn, routing, transaction, confirmation

  # Set phrases whose words are no values.
  idiom: >-
    good morning, good afternoon, good evening, good night, good day, one more thing, one another,
    one way, one by one, one on one, one moment, one sec, no one, at first, first of all,
    first thing, first name, first off, second hand, second thought, second thoughts,
    wait a second, just a second, give me a second, hang on a second, hold on a second, wait a sec,
    just a sec, wait a minute, just a minute, last minute, for now, now that, now what, now i,
    now please, now we, now and then, once a, twice a, times a, once an, twice an, times an,
    years old, year old, sat nav, sat navs, sun cream, call it a day, third party, high five,
    at the end of the day, day to day, cloud nine, one of, one day i, c'mon, 401k, does one,
    can one, would one, should one, at one point, one thing, one time, one question, one more question,
    do now, what now, but now, so now, fine now, works now, working now, top up, send over, send me over,
    sent over, transfer over, move over, wire over, hand over, left over, carry over, thanks a million
