place_prefixes: [neu]
