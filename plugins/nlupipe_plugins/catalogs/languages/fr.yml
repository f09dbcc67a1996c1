place_prefixes: [nouvelle]
