place_prefixes: [nova, novo]
