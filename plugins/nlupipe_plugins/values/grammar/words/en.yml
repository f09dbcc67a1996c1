# English. The notation is explained in common.yml.

settings:
  date_order: MDY
  clock: 12
  cent: USD
  compounds: true
  plural_endings: s
  fraction_endings: eenths, onths, ieths, dths
  known_by_number: table, room, flat, apartment, apt, suite, floor, gate, platform, terminal, desk, aisle, row, locker
  constructions: hour_after_weekday, name_before_day, unspoken_hundred, week_on, weekday_without_article

regions:
  GB, IE, AU, NZ, IN, ZA, SG, HK, NG, KE, PK, MY, AE, GH, MT, DE, NL, EU: {settings: {date_order: DMY}}
  GB, IE: {words: {holiday: {easter -21: "Mother's Day, mothers day"}}}
  CA: {words: {holiday: {10/2/0: "Thanksgiving Day, thanksgiving"}}}
  AU, NZ: {words: {holiday: {9/1/6: "Father's Day, fathers day"}}}

words:
  # Numbers
  cardinal: {
    0: "zero, nought, naught, nil?, zilch?", 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight,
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
    100: hundred, hundreds?
    1000: thousand, thousands?
    100000: lakh, lakhs, lac, lacs
    1000000: million, millions?
    10000000: crore, crores
    1000000000: billion, billions?
    1000000000000: trillion
    1000000000000000: quadrillion
  short_scale: {1000: thou, 100000: lk, 1000000: mn, 10000000: "cr, crs, koti", 1000000000000: "tn, trn"}
  unknown_scale: quintillion, sextillion, zillion, gazillion, bazillion, squillion, squared, cubed
  dozen: {12: "dozen, dozens?, doz., dozs, dz, dzs", 13: "baker's dozen, bakers dozen"}
  couple: {2: "a couple?, couple?, a pair?"}
  vague: {3: "a few, few"}
  fraction:
    1/2: half?
    1/3: third?, thirds?
    1/4: quarter?, quarters?, fourth?, fourths?
    1/5: fifth?, fifths?
    1/6: sixth?, sixths?
    1/7: seventh?, sevenths?
    1/8: eighth?, eighths?
    1/9: ninth?, ninths?
    1/10: tenth?, tenths?
    1/16: sixteenth?, sixteenths?
    1/100: hundredths?
  scale_joiner: and, &, n
  point: point
  oh: {0: "oh, o"}
  repeated: {2: double, 3: triple}
  minus: minus, negative
  short_of: less, short of, shy of
  below_zero: below zero, below freezing
  pronoun: one
  determiner: >-
    the, this, that, which, each, every, any, no, another, other, either, neither, last, next, same,
    my, your, new, old, previous
  head_count: >-
    people, persons, person, guests, adults, kids, children, pax, diners, passengers, players, attendees, ppl, of us
  counter: tickets, seats, rooms, items, times, percent, %, x, stars
  serving: cup, cups, pint, pints

  # Money
  currency:
    dollar: dollar, dollars, buck, bucks
    pound: pound, pounds, quid
    dinar: dinar, dinars
    shilling: shilling, shillings
    rial: rial, rials
    krona: krona, kronor, krone, kroner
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
    JPY: yen, yens, japanese yen
    CNY: yuan, yuans, renminbi, chinese yuan
    CHF: franc, francs, swiss franc, swiss francs
    MXN: mexican peso, mexican pesos
    PHP: philippine pesos
    BRL: reais, brazilian real, brazilian reais
    RUB: ruble, rubles, rouble, roubles
    KRW: korean won, won?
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
    MYR: ringgit, ringgits, malaysia ringgit, malaysia ringgits
    IDR: rupiah, rupiahs
    UAH: hryvnia, hryvnias, hryvna
    HUF: forint, forints
    CZK: koruna, korunas
    RON: leu, lei
    BGN: lev, leva, bulgarian lev, bulgarian leva
    HRK: kuna, kunas
    MNT: tugrik, tugriks, togrog
    KZT: tenge
    BDT: taka
    GHS: cedi, cedis
    ETB: birr
    VND: dong
    EGP: geneh, genih, gineih, LE!, l.e.
    BTC: bitcoin, bitcoins
  subunit:
    cent: cent, cents, ¢, c?
    pound: pence, penny, pennies, +p
    MYR: sen?, sens?
    EUR: euro cent, euro cents
    INR: paise, paisa
  nationality: {
    USD: "american, US!, u.s.", CAD: "canadian, cdn", AUD: "australian, aussie, AU!",
    MXN: mexican, NZD: NZ!}
  grand: {1000: grand}
  limit:
    to: >-
      under, below, less than, lower than, cheaper than, up to, at most, no more than, not more than,
      no higher than, not over, nothing over, nothing above, fewer than, shorter than, smaller than, lighter than,
      colder than, closer than, no longer than, no further than, no farther than, not exceeding, maximum, maximum of,
      a maximum of, upto, <, <=, ≤
    from: >-
      over, above, more than, higher than, greater than, at least, no less than, not less than, upwards of, exceeding,
      in excess of, beyond, longer than, larger than, bigger than, heavier than, taller than, warmer than, hotter than,
      further than, farther than, minimum, minimum of, a minimum of, atleast, >, >=, ≥
  limit_after:
    to: or less, or under, or below, or lower, or shorter, at most, at the most, tops, max, maximum
    from: or more, or over, or above, or higher, or longer, and up, and above, at least, minimum
  # After one of these, "from 20 to 22 degrees" is no range.
  change_cue: >-
    change, changed, set, turn, raise, raised, increase, increased, lower, lowered, reduce, reduced, decrease, extend,
    extended, shorten, convert, adjust, bump, went, gone, rose, dropped, jumped, switch, update, upgrade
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
    distance inch: inch, inches, +in, in?
    temperature degree: degree, degrees, deg
    temperature celsius: >-
      degrees celsius, degree celsius, degrees c, degrees centigrade, centigrade, celcius, degrees celcius, deg c, +c,
      c?
    temperature fahrenheit: >-
      degrees fahrenheit, degree fahrenheit, degrees f, degree f, farenheit, degrees farenheit, deg f, +f, f?
    volume litre: litre, litres, liter, liters, ltr, ltrs
    volume hectolitre: hectolitre, hectolitres, hectoliter, hectoliters
    volume centilitre: centilitre, centilitres, centiliter, centiliters
    volume quart: quart, quarts, qt
    volume fluid ounce: fluid ounce, fluid ounces, fl. oz, fl oz
    volume millilitre: millilitre, millilitres, milliliter, milliliters, mls
    volume gallon: gallon, gallons, gal, gals
    volume pint: pint, pints
    quantity kilogram: kilogram, kilograms, kilogramme, kilogrammes, k.g.
    quantity tonne: tonne, tonnes, metric ton, metric tons
    quantity stone: stone~
    quantity gram: gram, grams, gramme, grammes, gm, gms, gs
    quantity milligram: milligram, milligrams, mgs
    quantity pound: lb, lbs, pound, pounds, pound of, pounds of
    quantity ounce: ounce, ounces, oz
    quantity cup: cup, cups
    quantity tablespoon: tablespoon, tablespoons, tbsp
    quantity teaspoon: teaspoon, teaspoons, tsp
  unknown_unit: squared, cubed, square, kelvin, troy, angle
  per: per

  # Units of time
  unit:
    second: second, sec
    minute: minute, min
    hour: hour, hr, h
    day: day
    workday: business day, working day, workday, work day
    week: week, wk
    month: month, mth
    quarter: quarter, qtr
    year: year, yr
  plural_unit:
    second: seconds, secs
    minute: minutes, mins
    hour: hours, hrs
    day: days
    workday: business days, working days, workdays, work days
    week: weeks, wks
    month: months, mths, mos
    quarter: quarters, qtrs
    year: years, yrs
  length_unit:
    14 day: fortnight, fortnights
    10 year: decade, decades
    100 year: century, centuries
  night: night, nights
  more: more, full, whole, extra, additional, further, less, fewer, consecutive, straight, entire, calendar, solid
  minute_word: minute, minutes, min, mins
  day_word: day
  year_word: year
  week_of: w/c, w/e
  month_of: month of
  rest_of: rest of, remainder of, remaining of
  half_month: half, fortnight

  # The calendar
  weekday:
    0: monday, mon.
    1: tuesday, tue., tues., teusday
    2: wednesday, wed.?, weds., wensday, wednsday, wendesday
    3: thursday, thu., thur., thurs., thrusday
    4: friday, fri., firday
    5: saturday, sat.?, saterday
    6: sunday, sun.?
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
  plural_weekday: {0: mondays, 1: tuesdays, 2: wednesdays, 3: thursdays, 4: fridays, 5: saturdays, 6: sundays}
  weeks_later: {1: week~, 2: fortnight~}
  month_if_capitalised: may, march
  quarter_name: {1: q1, 2: q2, 3: q3, 4: q4}
  relative_day:
    -2: day before yesterday, the day before yesterday
    -1: yesterday, yday, yest, yesturday, yesteday
    0: today, tdy, 2day, later today, earlier today
    1: tomorrow, tmrw, tmr, tmw, tmrow, tomorow, tommorow, tommorrow, tomoro, tomorro, tomo, 2moro, 2morrow
    2: day after tomorrow, the day after tomorrow, overmorrow
  weekend: weekend, week end, wknd, wkend
  era: {after: "a.d., AD!, CE!", before: "b.c., BC!, BCE!"}
  season: {3: spring, 6: summer, 9: "autumn, fall", 12: winter}
  feast_word: day, feast, festival
  holiday:
    01-01: New Year's Day, new years day, new year day, new year's~, new years~, new year?
    01-06: Epiphany?, three kings day, three kings' day
    01-07: Orthodox Christmas Day, orthodox christmas, coptic christmas, russian christmas
    01-14: Orthodox New Year, old new year
    01-25: Burns Night
    01-26: Australia Day
    02-02: Groundhog Day, groundhogs day, candlemas
    02-06: Waitangi Day
    02-14: >-
      Valentine's Day, valentines day, valentine day, valentine's, valentines, st. valentine's day,
      st valentine's day, saint valentine's day
    03-01: St David's Day, st. david's day, saint david's day
    03-08: International Women's Day, women's day, womens day
    03-15: Ides of March, the ides of march
    03-17: >-
      St Patrick's Day, st. patrick's day, st patricks day, st. patricks day, saint patrick's day, saint patricks day,
      st paddy's day, st. paddy's day, st paddys day, saint paddy's day, saint paddys day, paddy's day
    04-01: April Fools, april fools day, april fool's day, april fools' day, all fools' day
    04-22: Earth Day
    04-23: St George's Day, st. george's day, saint george's day
    04-25: Anzac Day
    05-05: Cinco de Mayo
    06-19: Juneteenth
    07-01: Canada Day
    07-14: Bastille Day
    08-15: Assumption of Mary, assumption day
    10-16: Boss's Day, boss's?, boss day, bosses day, national boss's day
    11-01: All Saints' Day, all saints day
    11-02: All Souls' Day, all souls day, day of the dead
    11-05: Guy Fawkes Night, bonfire night, guy fawkes day
    11-11: Veterans Day, veteran's day, veterans' day, armistice day
    11-30: St Andrew's Day, st. andrew's day, saint andrew's day
    12-06: St Nicholas Day, st. nicholas day, saint nicholas day
    12-24: Christmas Eve, xmas eve, the night before christmas
    12-25: Christmas, christmas day, xmas, xmas day
    12-26: Boxing Day, st stephen's day, st. stephen's day
    12-26 for 7 days: Kwanzaa
    12-31: New Year's Eve, new years eve, new year eve, nye, hogmanay
    1/3/0: >-
      Martin Luther King's Day, martin luther king day, martin luther king jr. day, martin luther king jr day,
      mlk day, mlk jr. day, mlk jr day, civil rights day
    2/3/0: President's Day, presidents day, presidents' day, washington's birthday
    05-25<0: Victoria Day
    5/1/0: Early May Bank Holiday, may day bank holiday
    5/-1/0: Spring Bank Holiday, late may bank holiday
    8/-1/0: Summer Bank Holiday, august bank holiday
    10/2/0: Columbus Day, indigenous peoples' day, indigenous peoples day, canadian thanksgiving
    11/2/6: Remembrance Sunday
    11/4/3: Thanksgiving Day, thanksgiving, american thanksgiving
    11/4/3 +2: Small Business Saturday
    11/4/3 +5: Giving Tuesday
    12-25<6 -21: Advent Sunday, first sunday of advent
    easter: Easter Sunday, easter, easter day
    easter -48: Shrove Monday, rose monday
    easter -47: Shrove Tuesday, pancake day, pancake tuesday, fat tuesday
    easter -46: Ash Wednesday
    easter -46 until easter: Lent?
    easter -21: Mothering Sunday
    easter -7: Palm Sunday, passion sunday, branch sunday
    easter -7 for 7 days: Holy Week
    easter -4: Holy Wednesday, spy wednesday
    easter -3: Maundy Thursday, holy thursday, covenant thursday, sheer thursday, thursday of mysteries
    easter -2: Good Friday, holy friday, great friday
    easter -1: Holy Saturday, easter eve, black saturday, easter vigil
    easter +1: Easter Monday
    easter +39: Ascension Day, ascension thursday
    easter +49: Pentecost, whit sunday, whitsunday, whitsun, white sunday, pentecost sunday
    easter +50: Whit Monday, pentecost monday, monday of the holy spirit
    easter +56: Trinity Sunday
    orthodox easter: Orthodox Easter Sunday, orthodox easter, greek easter, pascha
    orthodox easter -48: Clean Monday, orthodox shrove monday, orthodox ash monday, pure monday, green monday
    orthodox easter -48 for 40 days: Great Lent, great fast
    orthodox easter -8: Lazarus Saturday
    orthodox easter -7: Orthodox Palm Sunday
    orthodox easter -2: Orthodox Good Friday, orthodox holy friday, orthodox great friday
    orthodox easter -1: Orthodox Holy Saturday
    orthodox easter +1: Orthodox Easter Monday
    orthodox easter +49: Orthodox Pentecost
    IL/Pesach for 8 days from dusk: Passover
    IL/Rosh Hashanah for 2 days from dusk: Rosh Hashanah, jewish new year
    IL/Yom Kippur from dusk: Yom Kippur, day of atonement
    IL/Sukkot for 8 days from dusk: Sukkot, feast of tabernacles, feast of booths, feast of the ingathering
    KW/Eid al-Adha: Eid al-Adha, feast of the sacrifice, sacrifice feast
    KW/Islamic New Year: Islamic New Year, arabic new year, muslim new year
    KW/Isra' and Mi'raj: Isra and Mi'raj, the night journey, the prophet's ascension
    KW/Prophet's Birthday: Mawlid, the prophet's birthday
    MV/First Day of Ramadan +26: Laylat al-Qadr, night of power, night of decree, night of destiny, night of measures
    easter +7: Divine Mercy Sunday
  unknown_detail: >-
    dawn, daybreak, sunrise, sunset, sundown, dusk, twilight, teatime, bedtime, but one, fiscal year, financial year,
    tax year, academic year, school year, fiscal quarter, fy, b4
  unknown_day: >-
    super tuesday, super bowl sunday, superbowl sunday, blue monday, bank holiday monday, casual friday
  earlier_day: that day, that date, that same day, same day
  that: that, that same
  gone: gone, just gone
  which:
    this: this, current
    coming: coming, this coming, upcoming, this upcoming
    next: next, nxt, following
    last: last, previous, prev
    past: past, this past
    after next: next next, next to next
  final:
    -1: last, final
    -2: second to last, second last, next to last, penultimate
  portion:
    start: start, beginning
    end: end
    early: early
    mid: mid, middle
    late: late
  named_portion:
    end month: eom, month end
    end year: eoy, year end
    end week: eow
    end quarter: eoq, quarter end
    start month: BOM!?
    start year: BOY!?
  day_beside: {-1: eve?}
  closest: closest, nearest
  same_period: same day, this day, same date, same week, same weekend, same month, same period

  # Times that repeat
  other: {other: "other, alternate"}
  frequency:
    hour: hourly
    day: daily, everyday, nightly
    week: weekly
    2 week: fortnightly, biweekly, every fortnight
    month: monthly
    3 month: quarterly
    year: yearly, annually
  workday_word: weekday, week day, weeknight
  workdays: {workday: "weekdays, week days, weeknights"}
  weekends: {weekend: weekends?}
  except: except, except for, excluding, other than, apart from, aside from, with the exception of
  holidays: holidays, bank holidays, public holidays

  # The clock
  noon: {12: "noon, midday, mid day", 0: "midnight, mid night"}
  meridiem: {am: "am, a m", pm: p m}
  letter_meridiem: {am: +a?, pm: +p?}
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
    morning: morning, mornings, forenoon, morn
    lunch: lunch, lunchtime, lunch time
    afternoon: afternoon, afternoons, arvo
    evening: evening, evenings, eve?, dinner time, dinnertime
    night: night, nite
  daytime: {day: day?}
  part_adverb:
    morning: in the am, in the a.m.
    afternoon: in the pm, in the p.m.
    mid morning: after breakfast~
    after lunch: after lunch
    late evening: after dinner~
    after school: after school~
    after work: after work~
    end of day: eod, end of day, end of the day, the end of the day, close of business, COB!
    start morning: first thing?, first thing in the morning
  hour_cue: make it, how about, what about, say, maybe
  # Anywhere in the text, these settle whether "at 7" is am or pm.
  part_hint: {morning: "breakfast, wake", evening: "dinner, supper"}
  named_part:
    0 tonight: tonight, tonite, 2nite, later tonight
    -1 night: last night
  now: {now: "now~, right now, just now, right away, straight away, immediately, asap, at the moment, at present"}
  same_time: this time, same time
  zone_word: time
  zone:
    America/New_York: >-
      est, edt, et, eastern~, eastern time, eastern standard time, eastern daylight time, new york time
    America/Chicago: cst, cdt, ct?, central time, central standard time, central daylight time, chicago time
    America/Denver: mst, mdt, mt?, mountain time, mountain standard time, mountain daylight time
    America/Los_Angeles: >-
      pst, pdt, pt, pacific~, pacific time, pacific standard time, pacific daylight time, california time
    America/Anchorage: akst, akdt, alaska time
    America/Halifax: ast, adt, atlantic time
    America/Sao_Paulo: brt
    Pacific/Honolulu: hst, hawaii time
    Pacific/Auckland: nzst, nzdt, nzt, new zealand time
    UTC: zulu, greenwich mean time, universal time
    Europe/London: bst, uk time, london time, british time
    Europe/Paris: central european time, paris time, berlin time
    Africa/Lagos: WAT!
    Africa/Nairobi: EAT!
    Africa/Johannesburg: sast
    Asia/Dubai: dubai time
    Asia/Karachi: pkt
    Asia/Kolkata: ist, india time, indian time, indian standard time
    Asia/Singapore: sgt, singapore time
    Asia/Hong_Kong: hkt, hong kong time
    Asia/Shanghai: china time, beijing time
    Asia/Seoul: kst
    Asia/Tokyo: jst, japan time, tokyo time
    Australia/Perth: awst
    Australia/Adelaide: acst, acdt
    Australia/Sydney: aest, aedt, sydney time

  # Words that join
  a: a, an
  the: the
  every: every, each
  and: and, &, n
  or: or
  but: but
  any: any, all, anything, anytime, any time, whenever
  possessive: "'s"
  copula: is, was
  of: of
  at: at
  on: on
  in: in
  near: around, about, approximately, approx., roughly, exactly, like, say, ~, sometime, some time, anytime, any time
  during: in, during, over
  throughout: in, over, during, within, for
  lasting: for
  within: within
  from: from
  to: to, until, till, til, untill, through, thru, up to, up until, through to
  between: between, in between, btw, b/w, btwn, betw
  starting: starting, starting from, beginning, beginning from, commencing
  onwards: {mark: "on~, onward, onwards"}
  ago: ago, back
  from_now: later, hence
  its_time: time, ' time, 's time
  direction: {1: "after, from, later than", -1: "before, prior to, earlier than"}
  side: {1: "after, following", -1: before, 0: "of, commencing, beginning, starting, ending"}
  bound:
    since: since, ever since
    from: >-
      starting, starting from, beginning from, commencing, effective from, as of, as from, no earlier than, not before,
      as early as, beginning on, starting on, any time from, anytime from
    after: after, later than
    before: before, earlier than, prior to
    until: until, till, til, untill, up until, no later than, not later than, as late as
  deadline: {by: by, until: "up to, through"}
  bound_after: {from: "onwards, onward, or later, at the earliest", until: "or earlier, or sooner, at the latest"}

  # Words that cannot continue a noun phrase, so the one before them is complete.
  follower: >-
    please, pls, plz, thanks, thank, ok, okay, then, instead, too, also, only, again, though, maybe,
    and, or, but, so, if, because, as, when, while, since, until, till, after, before, at, on, in,
    for, to, from, with, without, by, near, via, under, about, around, i, we, you, he, she, it, they,
    there, that, which, what, how, where, who, my, our, the, is, was, are, were, works, suits,
    sounds, would, will, should, could, can, does, did, has, had, this, next, last, every, sharp
  # An intent whose examples have these is about the past, unless as many have those.
  past_cue: >-
    did, was, were, had, spent, paid, earned, bought, received, sent, made, happened, went, came, took, been,
    ago, recent, history, charged, ordered, placed
  future_cue: will, tonight, book, schedule, reschedule, reserve, remind, move, postpone
  subject: i, we, you, let
  weight_cue: weigh, weighs, weighed, weighing, weight
  polite: please, pls, thanks, ok, maybe
  name_cue: name is, name's, named, called, mr., mrs., ms., miss, dr., dear, hi, hello, i'm, i am
  given_name: april, may, june, august
  person_cue: call, ring, phone, text, email, message, ask, tell, remind, invite, meet, thank, with
  payee_cue: send, sent, pay, paid, give, gave, owe, owed, lend, lent, transfer, wire, refund
  verse_cue: >-
    chapter, verse, genesis, exodus, psalm, psalms, proverbs, isaiah, jeremiah, matthew, mark, luke, john,
    acts, romans, corinthians, revelation, quran, surah
  modal: should, shouldn't, must, cannot, can't, might, never, wonders
  phone_cue: call, phone, mobile, cell, tel, telephone, text, whatsapp, fax, contact, reach, dial
  reference_cue: >-
    order, account, invoice, reference, ref, tracking, id, booking, ticket, policy, customer, card,
    serial, code, ssn, iban, isbn, routing, transaction, confirmation

  day_epithet: low, high, holy, great, black, white, red, blue, green, golden, bright, dark, bloody, fat, clean, super, mad, big, small, little, manic, sweet, silent, ruby
  several: several, some, many
  week_word: {mark: "week?, calendar week, week number, CW!"}
  same_day: same day, this day, same date, this date
  plus: {"+": plus}
  # Set phrases whose words are no values.
  idiom: >-
    good morning, good afternoon, good evening, good night, good day, one more thing, one another,
    one way, one by one, one on one, one moment, one sec, no one, at first, first of all,
    first name, first off, second hand, second thought, second thoughts,
    wait a second, just a second, give me a second, hang on a second, hold on a second, wait a sec,
    just a sec, wait a minute, just a minute, last minute, for now, now that, now what, now i,
    now please, now we, now and then, once a, twice a, times a, once an, twice an, times an,
    years old, year old, sat nav, sat navs, sun cream, call it a day, third party, high five,
    at the end of the day, day to day, cloud nine, one of, one day i, c'mon, 401k, does one,
    can one, would one, should one, at one point, one thing, one time, one question, one more question,
    do now, what now, but now, so now, fine now, works now, working now, top up, send over, send me over,
    sent over, transfer over, move over, wire over, hand over, left over, carry over, thanks a million

# Each country has its own day for these. They hold where the country of `language` lacks the name.
national_holidays:
  05-01: May Day
  07-04: Independence Day
  11-11: Remembrance Day
  5/2/6: Mother's Day, mothers day
  5/-1/0: Memorial Day
  6/3/6: Father's Day, fathers day
  9/1/0: Labor Day, labour day
