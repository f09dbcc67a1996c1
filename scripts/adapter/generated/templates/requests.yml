# `orders` are verb phrases, which frames.yml wraps, negates and joins. `questions` stand alone.
# Each line is `intent: template`, and {slot=rule} is a value of that slot.
orders: |
  send_money: (send|transfer|wire|give|lend|move) {amount=money} [over] to <payee> [<on_day>]
  send_money: (send|pay|give|venmo|wire|refund|reimburse|tip) <payee> {amount=money} [(<on_day>|for (lunch|rent|the tickets))]
  send_money: (pay|send money to|make a payment to|set up a standing order for|transfer some cash to|pay back|settle up with) <payee> [<on_day>]
  request_money: (request|collect|get) {amount=money} from <payee>
  request_money: (ask|bill|invoice|charge) <payee> [for] {amount=money}
  move_money: (move|transfer|shift) ({amount=money}|money|funds) (from [my] {source=account} [account] (to|into) [my] {target=account}|(to|into) [my] {target=account} [account] (from|out of) [my] {source=account}) [account]
  pay_bill: (pay|settle|clear) (my|the) ({biller=organization}|(water|gas|phone|electricity|internet)) (bill|invoice) [(<on_day>|(with|using|from) my {card=card} card)]
  pay_with: (use|charge|put it on|bill) (my|the) {card=card} (card|card|one)
  pay_with: (pay|check out) (by|with|using) {method=payment}
  freeze_card: (freeze|block|lock|suspend|deactivate|disable) (my|the|this) [{card=card}] card
  unfreeze_card: (unfreeze|unblock|unlock|reactivate|activate) (my|the|this) [{card=card}] card
  close_account: (close|shut down|delete|terminate) (my|the|our) [{account=account}] account
  open_account: (open|set up|create|apply for) a [new] {account=account} account [for <payee>]
  raise_limit: (raise|bump up|lift|up) my (overdraft|spending limit|data cap|allowance) [to {amount=money}]
  lower_limit: (lower|reduce|decrease|cut) my (overdraft|spending limit|data cap|allowance) [to {amount=money}]
  list_payments: (show [me]|list|pull up|find|export) (my|the|all) (payments|transfers|transactions|charges) ((to|from) <payee>|(at|from|with) {merchant=organization}) [(from {date=past}|in {date=month}|since {date=month})]
  add_payee: (add|save|register|set up) <payee> as a [new] (payee|contact|beneficiary|user|driver|guest|cardholder)
  remove_payee: (remove|delete|drop|take) <payee> (from|off) (my contacts|the account|the list|the group|the booking)
  exchange: (convert|change|exchange) ({source=currency} (to|into|for) {target=currency}|to {target=currency} from {source=currency})
  dispute: (dispute|report|reverse|query) (the|a|this) [{amount=money}] (charge|payment) [(from|at|to) {merchant=organization}]
  trade: (buy|sell) {count=number} shares (of|in) {company=organization}
  donate: (donate|give|pledge) {amount=money} to {charity=organization}
  book_flight: (book|find|get|reserve|search for) [me] (a flight|flights|a ticket|{count=number} (tickets|seats)|a {cabin=cabin} (ticket|seat)) <route> [<on_day>] [(with|on) {airline=organization}]
  book_train: (book|get|buy|look up) [me] a (train|bus|coach|ferry) [ticket] <route> [(<on_day>|at {time=at_clock})]
  book_flight: (fly|travel|go|get) <route> [<on_day>] [via {stop=place}]
  book_flight: (leave|depart) {origin=place} on {depart=day} and (return|come back) on {return=day}
  pick_seat: (give me|reserve|pick|put me in|switch me to) (a|the) {seat=seat} seat
  upgrade: (upgrade|move|bump) (me|us|my ticket) [up] to {cabin=cabin}
  add_bag: (add|check|check in) {count=number} (bags|suitcases) [to booking {reference=code}]
  book_hotel: (book|find|reserve|get) [(me|us)] (a (room|hotel|double room|hostel|cabin)|{rooms=number} rooms) (in|near) {location=place} [for {stay=duration}] [(from {start=day} (to|until) {end=day}|for {guests=number} (adults|guests|people))]
  book_hotel: (stay|check in) at {hotel=organization} <on_day>
  rent_car: (rent|hire|reserve) a {vehicle=vehicle} (in|at) {location=place} [(for {length=duration}|until {end=day})]
  taxi: (get|call|order|book|send) [me] a (taxi|cab|ride|car) (to {destination=address}|from {pickup=address} to {destination=place}|to {destination=place} from {pickup=address}|to {destination=organization}) [(at|for) {time=at_clock}]
  taxi: (pick (me|us|<payee>) up (at|from)|drop (me|us) [off] at|meet me at|collect it from) {location=address} [at {time=at_clock}]
  navigate: (navigate|take me|drive|get directions|show me the way) to ({destination=address}|{destination=place}|{destination=organization}) [(via|through) {stop=place}]
  book_table: (book|reserve|get|hold) [(me|us)] a table [at {restaurant=organization}] for {guests=small} [(people|guests|of us)] [(at {time=at_clock}|<on_day>)]
  book_table: (book|reserve|make a reservation) (at|for) {time=clock} for {guests=small} [(people|adults)] [under [the name] {name=person}]
  book_table: (put|book|make) (it|the booking|the reservation) (under|in the name of) {name=person}
  find_restaurant: (find|suggest|recommend|look for) [me] (a|some) {cuisine=cuisine} (place|restaurant|food) [(in|near|around) {location=place}]
  cater: (order|get|make|cook|prepare) (lunch|dinner|food|a {item=dish}|enough) for {guests=number} (people|guests|kids|adults|persons)
  cancel_booking: (cancel|call off|scrap|drop|delete) (my|the|our) [({date=weekday}|{time=clock})] (booking|reservation|appointment|meeting|session|class|trip|flight|ride|delivery|visit) [(with <payee>|<on_day>)]
  cancel_booking: (cancel|skip|drop|clear|free up) ({date=day}|{date=when}|it|that|everything)
  book_visit: (book|schedule|take|reserve|do) ({date=day}|{date=when}|{time=clock})
  book_visit: (book|schedule|arrange|set up|make) [me] (an appointment|a {service=service}) [with ({staff=doctor}|{staff=person})] [(<on_day>|at {time=at_clock})]
  book_visit: (see|visit|speak to) {staff=doctor} [<on_day>]
  reschedule: (move|reschedule|push|shift|change|switch) (my|the) (appointment|meeting|booking|delivery|class|call) (to {new=day}|from {old=day} to {new=day}|to {new=day} from {old=day}|from {old=at_clock} to {new=at_clock})
  reschedule: (move|push|change|swap) (my|the) {old=clock} [(meeting|slot)] to ({new=clock}|{new=when})
  meeting: (set up|schedule|arrange|put in) a (meeting|call|catch-up|lunch|interview) with <payee> [and <payee>] [(from|of|at) {company=organization}] [<on_day>] [for {length=duration}]
  invite: (invite|add|cc|include|bring) <payee> [and <payee>] [to the (meeting|party|call|thread|project)]
  refill: (refill|renew|reorder|top up) my {medicine=medicine} [prescription] [at {pharmacy=organization}]
  call: (call|ring|phone|dial|facetime|get hold of|contact|page) (<payee>|{contact=organization}|{contact=person}'s (mobile|office|assistant)) [(back|now|at {time=at_clock})]
  message: (text|email|message|write to|ping|reply to|notify) <payee> [about {topic=topic}]
  send_document: (send|forward|email|mail|share) (the|my|a) {document=document} (to|with) (<payee>|{recipient=organization}|{address=address}) [by {channel=channel}]
  send_document: (send|show|give|email) (me|<payee>) (the|my|a copy of the) {document=document} [for {date=month}]
  print: (print|download|sign|upload|archive|scan|open|save|approve|submit) (the|my|this|{owner=person}'s) {document=document}
  delete_file: (delete|erase|remove|wipe|shred|discard|overwrite) (the|my|that|all my) ({document=document}|data|photos|messages|history|files|backup)
  handover: (talk|speak|chat) (to|with) (a human|an agent|a manager|someone|a real person|{department=department}|{staff=person}|a bot)
  handover: (connect me (to|with)|transfer me to|put me through to|escalate this to|get me) ({department=department}|{staff=person}|an operator)
  contact_by: (contact|reach|notify|update|remind) me (by|via|over|on) {channel=channel}
  subscribe: (sign me up (for|to)|enrol me in|opt me in to|register me for|add me to|join) (the|your) (updates|offers|course|webinar|waiting list|loyalty scheme|alerts|beta)
  unsubscribe: (take me off|opt me out of|remove me from|unenrol me from|leave|deregister me from) (the|your) (updates|offers|course|webinar|waiting list|loyalty scheme|alerts|beta)
  change_plan: (switch|move|change|upgrade|downgrade) [me] (to [the] {new=plan} [plan] [from {old=plan}]|from {old=plan} to {new=plan})
  renew: (renew|extend|continue|keep|restart|resume) (my|the|our) (subscription|membership|contract|policy|lease|licence|trial|passport) [(for {length=duration}|with {company=organization})]
  end_plan: (cancel|end|pause|stop|suspend|terminate) (my|the|our) [{company=organization}] (subscription|membership|contract|policy|lease|trial|service|direct debit)
  reset_password: (reset|change|update|recover) my (password|pin|username|passcode|security question|email address|phone number)
  change_address: (change|update|set) (my|the) [(billing|delivery|home)] address to {address=address}
  change_name: (change|update|correct) (my|the) name [on the (ticket|account)] to {name=person}
  deliver: (deliver|ship|send|bring|post|redirect) [(it|this|them|the parcel|my order|the flowers)] to ({address=address}|{address=address}|{city=place}|{recipient=person} at {address=address}) [<on_day>]
  deliver: leave (it|the parcel|the keys) (with <payee>|at {address=address}|at the door|outside)
  track: (track|check|look up|trace|chase) (my|the) (order|parcel|package|claim|application|ticket) [{reference=code}]
  return_item: (return|send back|exchange|replace|refund) (the|my|this) [{colour=colour}] {item=goods} [I (bought|ordered) ({date=past}|from {shop=organization})]
  buy: (buy|order|get|add|purchase|reorder) (a|the|{count=number}) [{colour=colour}] {item=goods} [(in {size=size}|from {shop=organization}|for under {price=money})]
  browse: (show me|find|search for|look for) [{colour=colour}] {item=goods}s [(under|below|around) {price=money}]
  list_add: (add|put) {item=grocery} [and {item=grocery}] (to|on|in) (my|the) (list|cart|basket|shopping list)
  list_remove: (remove|take|delete|cross) [the] ({item=grocery}|{item=dish}|{item=goods}) (from|off) (my|the) (list|cart|basket|order)
  order_food: (order|have|get|add|bring|make) (a|the|{count=number}) [{size=size}] {item=dish} [with {extra=extra}]
  add_extra: (add|put in|include|use) {extra=extra} [(and|or) {extra=extra}]
  place_order: (place|confirm|submit|process|ship|finalise|change|repeat|cancel|split) (my|the|this|that) (order|purchase|payment|request|transfer|application|claim)
  turn_on: (turn on|switch on|start|put on|enable) the [{room=room}] {device=device} [(at {time=at_clock}|for {length=duration})]
  turn_off: ((turn off|switch off|stop|shut off|disable|kill) the {device=device} [in the {room=room}]|(turn|switch) the {room=room} {device=device} off)
  set_colour: (make|turn|set|paint) the {room=room} [lights] [to] {colour=colour}
  set_level: (set|turn|put|dim|raise|lower) the (thermostat|temperature|volume|brightness|heating) [(up|down)] to {level=number} [(degrees|percent)]
  lock: (lock|unlock|open|close|arm) the (front door|gate|car|windows|blinds|garage|safe)
  clean: (clean|vacuum|mop|tidy|heat|cool) the {room=room} [<on_day>]
  play: (play|put on|stream|queue|shuffle) ([some] {genre=genre} [music]|something by {artist=person}|{artist=person}'s (new album|podcast)) [in the {room=room}]
  skip: (skip|pause|repeat|mute|rewind|stop|record|like|share|rate) (this|the|that) (song|track|episode|video|show|channel)
  alarm: (wake me [up]|set an alarm|remind me|call me|ping me) ((at|for) {time=at_clock}|in {delay=duration}|<on_day>)
  timer: (set|start|run) a (timer|countdown) for {length=duration}
  translate: (translate|convert|put) [(this|it|the {document=document})] (from {source=language} (to|into) {target=language}|(to|into) {target=language} [from {source=language}])
  set_language: (speak|switch to|answer in|use|change the language to) {language=language}
  ticket: (open|raise|file|log|create) a [{priority=priority} priority] (ticket|case|complaint|claim|bug report) [(with {department=department}|for <payee>|against {company=organization})]
  assign: (assign|hand|give|reassign|pass) (it|this|ticket {reference=code}|the task) (to {assignee=person} [from {previous=person}]|from {previous=person} to {assignee=person})
  restart: (restart|reboot|reset|update|reinstall|back up|deploy|roll back|sync|install|uninstall) (the|my) (server|router|laptop|app|database|phone|modem|software)
  leave: (book|request|take|log) ({length=duration}|{date=day}|{date=when}) (off|as holiday|as sick leave)
  tell: (tell me|give me|read me|show me|check|look up|let me know) (a joke|the news|my balance|the time|my schedule|the score|a recipe|the forecast|my points|the menu|your opening hours|a fun fact|my usage|the rate) [for ({location=place}|{date=when})]
  misc: (flip a coin|roll the dice|log me out|sign me in|track my location|share my details|save my card|speak faster|slow down|whisper|change your voice|repeat that|start over|calculate the tip|spell that|find my keys|count my steps|store my data|send a technician|charge me|round it up|gift wrap it)
  statement: (show|list|send me|download|get) (my|the|all) (statement|transactions|orders|usage|payments|bookings) <period>
  list_payments: (show|find|list) [me] (anything|payments|everything|purchases) ((over|above|more than) {least=money}|(under|below|less than) {most=money}|between {least=money} and {most=money}) [<period>]
  block_time: (block|reserve|hold|book) (the room|my calendar|a court|a desk|the hall) [<on_day>] <hours>
  book_hotel: (book|find|reserve) (a room|something|a flat|a pitch) for <party> [(<period>|for {nights=small} nights)]
  away: (pause|hold|stop) (my|the) (deliveries|mail|membership|card) <period>
questions: |
  spending: how much (did I spend|came in|went out|did I earn|have I used) [on {category=grocery}] <period>
  available: (are you open|is it free|is there parking|can we come|is anything available) (<hours>|<period>)
  spending: how much (did I|have I|did we) (spend|pay|spent) (at|on|with|to) {merchant=organization} [({date=past}|in {date=month})]
  payment_status: (did|has) <payee> (pay me|get my transfer|received the {amount=money}|sent the money|reply|call|paid) [(yet|{date=past})]
  payment_status: (how much do I owe|when did I last pay|what did I send [to]|did my payment go to|have I paid) <payee>
  payment_status: (I (sent|paid|transferred|owe)|we (sent|paid)) ({amount=money} to <payee>|<payee> {amount=money}) [{date=past}] [(but it hasn't arrived|and it is still pending|by mistake)]
  payment_status: (there is|I see|what is|why is there) a (charge|payment|direct debit|transfer) (from|to) ({merchant=organization}|{payee=person}) [(on my statement|for {amount=money})]
  balance: (what's|what is|how much is) (in|the balance (of|on)|left in) my {account=account} account
  weather: (what's the weather [like]|will it (rain|snow)|how (hot|cold) is it|is it sunny|what time is it) in {location=place} [{date=when}]
  distance: how (far is it|long does it take|much is a ticket|do I get) <route>
  coverage: (do you (ship|deliver|fly) to|can I use my (card|phone) in|do I need a visa for|is there a branch in|what is there to do in|are you open in|what's the capital of|tell me about) {location=place}
  travel: (I'm|we're|I am|I'll be) (going to|moving to|travelling to|in|based in|visiting|flying out of|from|stuck in) {location=place} [({date=when}|in {date=month}|with <payee>|for {length=duration})]
  hours: (when does|what time does) {business=organization} [in {location=place}] (open|close) [<on_day>]
  hours: (is there a|where is the nearest|how do I contact|do you work with|what's the share price of|any news on|who owns) {business=organization}
  available: (is|will) ({staff=doctor}|{staff=person}) (free|available|in|working|around) [(<on_day>|at {time=at_clock})]
  available: (do you have|is there|have you got) (a table|room|space|anything) (for {guests=small} [people]|at {time=at_clock}|for {guests=small} at {time=at_clock}|at {time=at_clock} for {guests=small}) [<on_day>]
  whois: (who is|who's|where is|where does|what about|do you know|any messages from|anything from|I'm looking for|I'm here to see) {contact=person}
  whois: (what's|what is|when is|where is|I need|do you have) {contact=person}'s (number|email|birthday|address|office|flight|extension|room|calendar)
  whois: {contact=person} (said|told me|asked me|wants me|promised) to (call|get in touch|book|pay)
  whois: {contact=person} (and {contact=person} are|is|will be) (coming|joining us|my (manager|doctor|son|landlord)|running late|the account holder)
  introduce: (my name is|my name's|I'm|I am|this is|it's|call me|the name is|name:|you can call me|it's under|I go by) {name=person} [((from|with|at) {company=organization}|from {location=place}|and I need help|and I have a question)]
  introduce: {name=person} (here|speaking|is my name)
  employer: (I work (at|for)|I'm with|my (employer|bank|provider|insurer|company) is|I'm calling from|I study at|we're switching from|I just joined) {company=organization} [in {location=place}]
  address: (I live at|my address is|we're at|the address is|I've moved to|it's at|our office is at|my new address is|the property is) {address=address} [(now|since {date=month}|if that helps|and the door is blue)]
  party: (there (are|will be)|we are|we're|we'll be|it's for|party of|a group of|table for) {guests=small} [(of us|people|adults)] [(at {time=at_clock}|<on_day>)]
  age: (I'm|she is|he's|my son is) {age=number} [years old]
  order_status: (where is|what happened to|any update on|what's the status of) (my order|order {reference=code}|my {item=goods}|my refund|my claim)
  price: (how much (is|does it cost for)|what's the price of|do you (sell|have|stock)) (a|the) ({item=goods}|{item=dish}|{service=service}) [in {colour=colour}]
  recipe: (how do I (make|store|prepare)|what goes with|how many calories are in|can I freeze|what can I use in place of) ({food=grocery}|{food=dish})
  general: (may I (ask something|have the bill|pay later|come in)|will it (work|arrive|be long)|can you mark it as (done|read)|what's the bill|I hope (so|it works)|is there a grace period|what is the max|how many miles is it|can I chase a refund|is the price right|is it a long day)
  general: (how (do I|can I)|where do I|when can I|is it possible to|what happens if I|how long does it take to|is there a fee to) <order>
payee: ({payee=person}|{payee=person}|{payee=person}|{payee=person}|{payee=given}|<relative>)
on_day: (on {date=day}|{date=when}|for {date=day}|{date=when}|by {date=day})
route: |
  from {origin=place} to {destination=place}
  to {destination=place} from {origin=place}
  to {destination=place}
  (out of {origin=place} (to|into) {destination=place}|to {destination=place}[,] (leaving|departing) from {origin=place}|{origin=place} to {destination=place}|from {origin=place})
period: |
  (from {date_from=day} (to|until|till|through) {date_to=day}|between {date_from=day} and {date_to=day}|{date_from=day} (to|-) {date_to=day})
  ((since|after|starting|from) ({date_from=day}|{date_from=past}|{date_from=month})|(until|before|up to|ending) ({date_to=day}|{date_to=when}|{date_to=month}))
  (until {date_to=day}, (starting|from) {date_from=day}|from {date_from=month} to {date_to=month}|(for|over|in) the (last|past|next) {span=duration}|(for|from) {date=past})
hours: |
  (from {time_from=at_clock} (to|until|till) {time_to=at_clock}|between {time_from=at_clock} and {time_to=at_clock})
  ((after|from) {time_from=at_clock}|(before|until|by) {time_to=at_clock}|(at|around) {time=at_clock}[ for {length=duration}])
party: |
  {adults=small} (adults|grown-ups) [(and|with|plus|,) {children=small} (kids|children)]
  ({children=small} (kids|children) and {adults=small} adults|{guests=number} (people|guests|persons|of us|pax))
# What people say when a form asks them for details.
details: |
  [(my name is|it's|I'm|under|this is|the name is|book it under|for|it is under the name)] {first_name=given} {last_name=surname}
  ((my|the|her|his) (first|given) name is {first_name=given} [and (my|the) (last name|surname) is {last_name=surname}]|(my|the) (last name|surname|family name) is {last_name=surname}[, first name {first_name=given}]|{last_name=surname}, {first_name=given})
  [(for|we are|we'll be|there are|it will be|just|about)] <party> [(<on_day>|<hours>)]
  [(it's|we need it|I'm away|make it|ideally)] (<period>|<hours>|<on_day> <hours>|<hours> <on_day>)
  ({guests=small} (at|for|around) {time=clock}|{time=clock} for {guests=small}|for {guests=small} at {time=small}|at {time=small} for {guests=small}) [<on_day>]
  ({rooms=small} rooms[,] [for] {nights=small} nights|{nights=small} nights[,] [for] <party>|<route> [<on_day>])
  (me and {others=small} (friends|others|colleagues)|me and my (wife|husband|partner)|just me|one (moment|second|more thing)|the (first|second|last|other) one|I'll take that one)
  (my|the) ((order|booking|account|customer|policy|ticket) (number|id|reference) is {reference=code}|(postcode|zip code) is {postcode=postcode}|budget is {most=money})
# A name in the places where only the words around it say that it is one.
named: |
  [(for|to|from|with|it's|it is for|under|that's|ask for|by|named|called|attention)] {name=person}
  (my name is|the name is|the account holder is|it's in the name of|under the name [of]|her name is|the payee is|the recipient is|name) ({name=person}|{name=person}|{name=surname})
  (it|the money|this|the payment|the parcel|the invoice) (should go to|is for|was meant for|came from|belongs to|goes to) {name=person}
  (set up|cancel|change|make|start|stop) (a|the|my) (payment|transfer|standing order|booking|delivery) (to|for) {name=person} [(from my {account=account} account|for {amount=money}|<on_day>|every month)]
