# In front of a place's name, these make another place.
place_prefixes: [new, north, south, east, west, upper, lower, port, fort, mount, lake, saint]
before_a_place: [to, from, in, at, near, via]
# They have capitals and the dictionary ranks them as rare, but they go on no name.
calendar: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, may, june,
  july, august, september, october, november, december, christmas, easter]
# A word with one of these endings says something about a product, and names no model of it.
inflections: [s, ly, ed, ing, able]
short_forms: {saint: st, mount: mt, fort: ft, "+": plus}
units: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
