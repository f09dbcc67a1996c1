# Values for the {slots} of the other templates. `full_name`, `city`, `country`, `region`, `street`, `company`,
# `first_name`, `last_name`, `language` and `real_*` come from libraries and corpora (see names.py).
small: |
  (1|2|3|4|5|6|7|8|9|10|11|12)
  (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
  (2|3|4|5|two|three|four)
digit: (1|2|3|4|5|6|7|8|9)
tens: (twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)
number: |
  <small>
  <small>
  <small>
  <small>
  (<digit><digit>|<digit>0|<digit>5|<tens>|<tens> (one|two|five|eight)|fifteen|thirteen|eighteen)
  (a dozen|half a dozen|two dozen|a couple|a hundred|<digit>00)
figure: (<digit>|<digit>0|<digit><digit>|<digit>00|<digit><digit>0|<digit>,<digit>00|<digit><digit>.<digit>0|<digit><digit>.99|<digit>000)
money: |
  ($|$|£|€)<figure>
  <figure> (dollars|bucks|euros|pounds|quid|usd|gbp|rupees)
  (<tens>|a hundred|two hundred|five|ten|fifteen|a thousand) (dollars|bucks|euros|pounds)
weekday: (Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|Monday|Friday|Saturday|Sunday|(Mon|Tue|Wed|Thurs|Fri|Sat))
month: (January|February|March|April|May|June|July|August|September|October|November|December|April|May|June|(Jan|Feb|Aug|Sept|Oct|Dec))
nth: (1st|2nd|3rd|4th|7th|9th|12th|15th|18th|21st|23rd|30th|first|second|fifth|tenth)
hour: (1|2|3|4|5|6|7|8|9|10|11|12)
clock: |
  <hour>[ ](am|pm|pm)
  <hour>(:|:|.)(00|15|30|45|10|20)[ (am|pm|p.m.)]
  (noon|midnight|midday|half past <small>|quarter to <small>|<small> o'clock|1(3|4|7|8|9):(00|30))
  <small> (pm|in the morning|in the evening|thirty)
at_clock: (<clock>|<clock>|<small>)
day: |
  <weekday>
  <weekday>
  (<month> <nth>|<month> <hour>|the <nth>|the <nth> of <month>|<hour> <month>|<hour>/<hour>)
  <weekday> (morning|afternoon|evening|night|at <at_clock>|the <nth>)
when: |
  (today|tomorrow|tonight|this evening|this afternoon|the day after tomorrow|tomorrow (morning|night))
  (next|this) (<weekday>|<weekday>|week|weekend|month)
  (tomorrow|today|tonight|<weekday>) at <at_clock>
  (<weekday>|<clock> tomorrow|in <small> (days|weeks|hours))
past: (yesterday|last (week|month|year|night|<weekday>|<month>)|this (month|year|week|morning)|<small> (days|weeks|months) ago)
duration: (<small> (minutes|hours|days|nights|weeks|months)|<digit>(0|5) (minutes|mins|seconds)|an hour|half an hour|a week|a fortnight)
word_name: (April|May|June|August|January|Summer|Autumn|Dawn|Will|Bill|Mark|Pat|Sue|Rob|Grace|Hope|Faith|Joy|Rose|Lily|Daisy|Amber|Ruby|Penny|Frank|Jack|Chase|Hunter|Max|Miles|Grant|Drew|Art|Ray|Sandy|Rich|Cliff|Holly|Ivy|Carol|Paris|Sydney|Austin|Jordan|Georgia|Victoria|Florence|Chad|Brooklyn|Wednesday|Sunny|Robin|Olive|Basil|Ginger)
word_surname: (Moon|Star|Snow|Stone|Field|Fox|Wolf|Bird|Fish|Hall|House|Ball|Sharp|Short|Strong|Sweet|Small|Early|Power|Money|Chance|Spring|Sun|Lam|Tan|Chin|Ho|Lo|Ma|Yi|Brown|White|Green|Black|King|Young|Long|Day|May|March|Winter|Price|Banks|Cash|Cook|Baker|Bell|Hill|Wood|Park|Street|Lane|West|Love|Best|Page|Rice|Church|Case|Friday|Weeks|Ng|Li|Wu|Oh|Do|He)
surname: |
  <blended_name>
  <blended_name>
  <word_surname>
  <last_name>
  <last_name>
  <last_name>
  <last_name>
  <last_name>
  <word_surname>
  (<last_name>-<last_name>|(van|van der|de|de la|von|da|di|bin|ben|el|St.|dos) <last_name>|(Al|El|Abdul)-<last_name>)
  (O'(Connor|Reilly|Shea|Malley|Donnell|Hara|Keefe|Leary|Toole|Sullivan)|D'(Souza|Angelo|Arcy|Amico)|N'(Diaye|Golo)|Mc(Kay|Bride|Intyre)|Mac(Leod|Donald))
given: |
  <blended_name>
  <blended_name>
  <first_name>
  <first_name>
  <first_name>
  <common_name>
  <common_name>
  <common_name>
  <word_name>
  (<common_name>-<common_name>|<common_name> <common_name>|(D'Andre|De'Shawn|Ja'Marr|Ji-woo|Min-jun|Jean-Luc|J.P.|T.J.|Ka'iulani|Sa'id|Xiao Ming))
title: (Dr|Dr.|Mr|Mr.|Mrs|Mrs.|Ms|Ms.|Miss|Professor|Prof.|Doctor)
person: |
  <given> <surname>
  <given> <surname>
  <given>
  <given>
  <given>
  <given> <surname>
  <given> <surname>
  <common_name> <surname>
  <full_name>
  (<title> <surname>|<title> <surname>|<title> <given> <surname>|<given> (A|J|K|M|R)[.] <surname>|<given> <surname> (Jr.|Jr|III)|<given> (B|C|S|T))
doctor: (Dr|Dr.|Doctor|Dr|Nurse|Mr|Ms) [<given>] <surname>
relative: (my (mum|mom|dad|sister|brother|wife|husband|boss|landlord|friend|son|daughter|roommate|neighbour|plumber|accountant|colleague|partner)|him|her|them|someone|a friend|the team|everyone|another account|the manager|a customer|the driver|the seller)
known_city: (London|Paris|Berlin|Madrid|Rome|Tokyo|New York|Los Angeles|San Francisco|Chicago|Boston|Miami|Dallas|Denver|Seattle|Toronto|Mumbai|Delhi|Bangalore|Beijing|Cape Town|Rio de Janeiro|Buenos Aires|Kuala Lumpur|Ho Chi Minh City|Tel Aviv|Abu Dhabi|Manchester|Leeds|Glasgow|Edinburgh|Munich|Milan|Barcelona|St. Louis|St Petersburg|Winston-Salem|Stoke-on-Trent|Stratford-upon-Avon|Aix-en-Provence|Coeur d'Alene|Xi'an|Salt Lake City|Las Vegas|New Orleans|Washington D.C.|NYC|LA|Nice|Bath|Reading|Mobile|Split|Buffalo|Phoenix|Austin|Sydney|Florence|The Hague|Newcastle upon Tyne|Frankfurt am Main|Port-au-Prince|Martha's Vineyard|King's Lynn|Palo Alto|Milton Keynes)
landmark: (Lake (Tahoe|Como|Victoria|Garda)|Mount (Fuji|Kenya|Rainier)|Central Park|Times Square|Covent Garden|Notting Hill|Soho|Brooklyn|Manhattan|Camden|Kreuzberg|Yosemite|Tuscany|Bali|Cornwall|Heathrow|Gatwick|JFK|O'Hare|<known_city> (Airport|Central Station)|(North|South|East|West) <known_city>|Europe|Southeast Asia|South America|UK|USA|Trinidad and Tobago|Bosnia and Herzegovina)
place: |
  <known_city>
  <known_city>
  <city>
  <city>
  <country>
  (<region>|<landmark>|<real_place>|<landmark>)
brand: (Starbucks|Walmart|Tesco|Ikea|Aldi|Lidl|Netflix|Spotify|Uber|Apple|Google|Microsoft|Shell|BP|Nike|Zara|H&M|AT&T|T-Mobile|Vodafone|Verizon|Comcast|McDonald's|Wendy's|Macy's|Sainsbury's|Trader Joe's|Dunkin' Donuts|Chick-fil-A|Best Buy|Whole Foods|Taco Bell|Pizza Hut|Subway|Boots|Gap|Next|Marks & Spencer|Barnes and Noble|Bed Bath & Beyond|Forever 21|Five Guys|Pier 1|Motel 6|Century 21|3M|O2|23andMe|Four Seasons|TGI Friday's|Ruby Tuesday|Bank of America|Wells Fargo|HSBC|Barclays|Chase|PayPal|eBay|Airbnb|Booking.com|British Gas|British Airways|Air France|Delta|Lufthansa|Ryanair|FedEx|DHL|UPS|Royal Mail|IBM|Siemens|Toyota|Samsung|Unilever|Red Cross|Oxfam|UNICEF|NHS|HMRC|IRS|CVS|Walgreens|Pret a Manger|Coca-Cola|Rolls-Royce|Johnson & Johnson|Goldman Sachs|Deloitte)
organization: |
  <brand>
  <brand>
  <brand>
  <company>
  <real_organization>
  (<surname>|<known_city>|(Acme|Apex|Summit|Blue Sky|Evergreen|Northstar|Riverside|Golden Gate|First National|United|Pioneer|Oakwood)) (Ltd|Inc.|Inc|LLC|Group|Bank|Insurance|Energy|Motors|Logistics|University|Hospital|Dental|Consulting|& Sons|& Co.|Foundation|Labs|Gym|Water|Council)
  (<common_name>'s (Diner|Pizza|Garage|Bakery|Cafe|Bar and Grill)|University of <known_city>|<brand>)
street_name: |
  (<surname>|<known_city>|(High|Main|Church|Station|Park|Mill|Oak|Elm|Maple|Market|Bridge|Spring|Sunset|Lake View|Cherry Tree|Old Kent|Victoria|May|Queen's|St John's|St. Mary's|Bishop's|Martin Luther King)) (Street|St|St.|Road|Rd|Avenue|Ave|Ave.|Lane|Drive|Close|Way|Crescent|Boulevard|Blvd|Court|Place|Terrace|Gardens|Square)
  [(N|S|E|W|North|West|East)] (5th|42nd|3rd|11th|First|Second|Fifth|21st|57th) (Street|St|Avenue|Ave)
house: (<digit>|<digit><digit>|<digit><digit>|<digit><digit><digit>|<digit><digit>0<digit>|<digit><digit>(a|B)|<digit>-1<digit>)
postcode: (<digit><digit>0<digit><digit>|(SW|N|EC|LS|M|BS|G)<digit> <digit>(AA|JP|QT|BX))
address: |
  <house> <street_name>
  <house> <street_name>
  <house> <street_name>[,] (<known_city>|<city>)[[,] <postcode>]
  (<house> <street_name>[,] (Apt|Apt.|Suite|Unit|flat|#) <house>|(Flat|Apartment|Unit) <digit>[,] <house> <street_name>|PO Box <house>[, <city>])
  <street>
  (<real_address>|<house> <street_name>, <city>, (CA|NY|TX|IL|WA|FL) <digit><digit>1<digit><digit>)
code: (<digit><digit><digit><digit>[<digit><digit>]|(A|TK|INV|ORD|BA|ZX)[-]<digit><digit><digit>[<digit>]|#<digit><digit><digit>)
dish: (cheeseburger|burrito|latte|cappuccino|flat white|iced tea|pad thai|chicken tikka masala|caesar wrap|club sandwich|spring roll|taco|bagel|muffin|lemonade|orange juice|hot chocolate|ramen|falafel wrap|hot dog|milkshake|calzone|garlic bread|samosa|croissant|beer|fish and chips|mac and cheese|tuna melt|green curry|espresso|smoothie|brownie|poke bowl|sprite|kebab|omelette|meat feast|four cheese|bbq chicken|diet pepsi|quesadilla|americano|chai|sub|pizza|pancake|soup)
extra: (cheese|pickles|mayo|ketchup|mustard|tomato|lettuce|jalapenos|sour cream|guacamole|oat milk|sugar|ice|whipped cream|peanuts|garlic|cilantro|ham|anchovies|peppers|spinach|egg|hot sauce|avocado|red onion|sweetcorn|chilli|black beans|caramel syrup|salt|butter|lemon|sausage|feta|capers|dressing|nuts|gluten|dairy)
size: (small|medium|large|regular|extra large|big|tall|grande|mini|family size|12 inch|double|XL|king size)
goods: (t-shirt|hoodie|jacket|notebook|usb cable|phone case|desk lamp|office chair|towel|pillow|mug|backpack|charger|printer|laptop|monitor|water bottle|yoga mat|light bulb|candle|blanket|keyboard|sweater|helmet|tent|kettle|paint brush|bike lock|rain coat|umbrella|gift card|router)
grocery: (milk|eggs|bread|basmati rice|olive oil|peanut butter|apples|bananas|ground beef|toilet paper|coffee beans|greek yogurt|sweet potatoes|dish soap|flour|baby spinach|cat food|sparkling water|red lentils|maple syrup|smoked salmon|ice cream)
colour: (red|blue|green|black|white|yellow|grey|pink|navy|dark green|light blue|purple|beige|orange|silver|warm white)
account: (checking|savings|current|business|joint|personal|holiday|retirement|main|student|euro)
card: (amex|debit|credit|platinum|gold|corporate|travel|discover|rewards|prepaid|virtual|maestro|american express)
room: (kitchen|bedroom|living room|hallway|garage|bathroom|office|garden|basement|dining room|kids' room|porch|attic)
device: (lights|heating|fan|tv|air conditioning|oven|radio|speaker|alarm|dishwasher|lamp|sprinklers|camera|heater|wifi|bluetooth)
plan: (basic|premium|family|unlimited|pro|student|annual|monthly|pay as you go|fibre|gold|starter|enterprise)
cabin: (economy|business class|first class|premium economy|standard|sleeper)
seat: (window|aisle|middle|front row|balcony|outdoor|booth|quiet coach)
cuisine: (Italian|Thai|Indian|Mexican|Chinese|sushi|vegan|Korean|Greek|seafood|Lebanese|French|barbecue|fast food)
genre: (jazz|rock|hip hop|classical|country|pop|heavy metal|comedy|horror|sci-fi|drama|romance|techno|true crime|folk)
service: (haircut|massage|check-up|oil change|eye test|blood test|cleaning|manicure|consultation|flu jab|tyre change|driving lesson|x-ray|viewing|beard trim)
medicine: (ibuprofen|insulin|amoxicillin|vitamin D|metformin|aspirin|inhaler|eye drops|penicillin)
department: (billing|support|accounts|HR|reception|marketing|claims|IT|legal|customer care|returns|security|engineering)
channel: (email|text|phone|post|whatsapp|sms|chat|video call|fax)
payment: (cash|card|paypal|apple pay|bank transfer|cheque|voucher|direct debit|points)
document: (invoice|receipt|statement|contract|report|payslip|boarding pass|tax form|certificate|quote|prescription|policy|spreadsheet|presentation)
priority: (low|high|urgent|normal|critical|medium)
vehicle: (SUV|van|sedan|convertible|minibus|hatchback|electric car|pickup truck|scooter)
currency: (<currency_name>|<currency_name>s|<currency_name>|euros|dollars|yen|pounds|Swiss francs|pesos|rupees|bitcoin|Canadian dollars|USD|EUR)
topic: (the budget|my refund|the launch|parking|the new schedule|pricing|the lease|dinner plans|the outage|hiring)
