# The kind of the values of each rule, and of each slot of the public corpora (as `corpus.slot`).
# A rule that is not here is of kind `other`. A corpus's slot that is not here has no known kind.
kinds:
  person: person given surname doctor hwu64.person sgd.recipient_name sgd.receiver sgd.contact_name sgd.recipient_account_name
    sgd.director sgd.directed_by sgd.starring sgd.cast sgd.actors sgd.therapist_name
  place: place sgd.city sgd.location sgd.area sgd.destination_city sgd.origin_city sgd.pickup_city sgd.from_location
    sgd.to_location sgd.city_of_event sgd.from_city sgd.to_city sgd.from sgd.to sgd.where_to sgd.origin
  organization: organization hwu64.business_name hwu64.transport_agency sgd.restaurant_name sgd.hotel_name sgd.stylist_name
    sgd.theater_name sgd.place_name
  address: address sgd.address sgd.street_address sgd.venue_address sgd.address_of_location
  time: day when past clock at_clock weekday month hwu64.date hwu64.time hwu64.timeofday sgd.time sgd.date sgd.departure_date
    sgd.return_date sgd.pickup_date sgd.pickup_time sgd.dropoff_date sgd.leaving_date sgd.leaving_time sgd.appointment_date
    sgd.appointment_time sgd.visit_date sgd.check_in_date sgd.check_out_date sgd.start_date sgd.end_date sgd.show_date
    sgd.show_time sgd.event_date sgd.event_time sgd.date_of_journey sgd.new_alarm_time sgd.departure_time
  duration: duration
  number: number small sgd.stay_length sgd.number_of_days
  money: money sgd.amount sgd.transfer_amount sgd.price sgd.fare sgd.balance sgd.total_price sgd.price_per_night
  other: hwu64.house_place hwu64.color_type hwu64.device_type hwu64.weather_descriptor hwu64.music_genre hwu64.coffee_type
    hwu64.food_type hwu64.transport_type hwu64.currency_name hwu64.list_name hwu64.relation hwu64.meal_type hwu64.media_type
    hwu64.business_type hwu64.personal_info sgd.cuisine sgd.genre sgd.category sgd.subcategory sgd.phone_number
    topv2.weather_attribute topv2.music_genre topv2.music_type topv2.method_timer topv2.person_reminded
# Slots whose values are free text, which is not corrected or swapped.
free_text: topv2.todo topv2.content_exact topv2.todo_new topv2.person_reminded topv2.method_timer
  topv2.method_retrieval_reminder topv2.music_type topv2.amount
# What may stand before a value and be said again with its correction.
links: to from at on in for with by the my a an near under into until via
# A real sentence is an order if one of these verbs starts it, after any of the `polite` openings.
verbs: add book buy call cancel change check clean clear close create decrease delete dim email find get give increase
  lower make message move mute open order pause pay play post put raise read remind remove rent repeat replay reply reserve
  reset restart resume schedule search send set share show shuffle silence skip snooze start stop switch tell text transfer
  turn tweet update wake watch
polite: (please|(can|could|would|will) you|i (want|need|would like|wish)( you)? to|i'd like( you)? to)
# Real sentences that may refuse something have no sure label, and are left out.
maybe_refusal: (n ?'? ?t|not|never|no longer) (\w+ )?(want|need|like|wish|care|interested|book|buy|make|play|do|reserve)|\bnot\b(?! (sure|working))|^(please )?do ?n ?'? ?t|instead of|rather than|without|except|other than|avoid|\bno (more|need)|besides|i mean|scratch
