# The kinds of value that each public corpus's slot types hold. `a|b` is either, and `none` is no kind.
# A type that is not listed holds no kind. `any` leaves its words unlabelled, as they may hold values of any kind.
hwu64:
  person: [artist_name, audiobook_author]
  person|none: [person]
  place: [place_name]
  organization: [business_name, transport_agency]
  organization|none: [app_name, media_type, radio_name, transport_name, transport_type]
  date: [date]
  time|duration|date: [time]
  time|date: [timeofday]
  any: [event_name, news_topic, general_frequency, change_amount, time_zone, currency_name, podcast_name, alarm_type]
topv2:
  person|organization: [music_artist_name]
  person|none: [recipient, sender, person_reminded, person_reminded_added, person_reminded_removed]
  place|address|organization|none: [location, source, waypoint, path, path_avoid]
  organization: [music_provider_name, resource]
  duration: [duration]
  any: [date_time, date_time_departure, date_time_arrival, date_time_new, date_time_recurring, recurring_date_time,
        recurring_date_time_new, destination, todo, todo_new, content_exact, category_event, name_event, alarm_name,
        timer_name, period, amount, ordinal, group, organizer_event, music_radio_id]
sgd:
  person: [directed_by, director, starring, cast, actors, recipient_account_name, recipient_name, receiver, contact_name]
  person|organization: [artist, doctor_name, dentist_name, therapist_name]
  place: [city, city_of_event, origin_city, destination_city, from_location, to_location, origin, area, pickup_city,
          where_to, from_city, to_city, from, to, from_station, to_station, origin_airport, destination_airport,
          origin_station_name, destination_station_name, origin_airport_name, destination_airport_name]
  place|address: [location, pickup_location, event_location]
  place|address|organization: [destination]
  place|organization: [venue, attraction_name, property_name, theater_name]
  organization: [restaurant_name, hotel_name, place_name, stylist_name]
  address: [address, street_address, venue_address, address_of_location]
  date: [date, check_in_date, check_out_date, departure_date, pickup_date, appointment_date, dropoff_date, event_date,
         visit_date, leaving_date, return_date, show_date, start_date, end_date, date_of_journey]
  time: [time, appointment_time, outbound_departure_time, inbound_departure_time, outbound_arrival_time,
         inbound_arrival_time, pickup_time, leaving_time, departure_time, event_time, show_time, available_start_time,
         available_end_time, journey_start_time, new_alarm_time, alarm_time]
  money: [price, fare, rent, total_price, ride_fare, balance, amount, price_per_night, transfer_amount, total,
          account_balance, price_per_day, price_per_ticket]
  number: [rating, average_rating, aggregate_rating, percent_rating, temperature, precipitation, humidity, wind,
           number_of_seats, number_of_tickets, number_of_rooms, number_of_beds, number_of_baths, number_of_riders,
           number_of_adults, travelers, passengers, num_passengers, party_size, group_size, star_rating,
           number_checked_bags]
  any: [event_name, number_of_days, stay_length, wait_time, approximate_ride_duration, transfer_time, phone_number]
multidogo:
  person: [name, username]
  place: [current_city]
  organization: [company_name]
  organization|none: [car_brand, software_name]
  address: [address]
  date: [lastuseddate, charge_date]
  number: [quantity, number_of_passengers]
  money|number: [transferamount, charge_amount, cost]
  none: [food_item, drink_item, size, service_type, expense_type, item_name, car_model]
  any: [datacategoryvalues, car_year, booking_confirmation_number, policyid, claimid, account_number, card_number]
wnut17:
  person: [person]
  place: [location]
  organization: [corporation]
  organization|none: [group, product]
  none: [creative-work]
