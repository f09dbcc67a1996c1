place_prefixes: [san, santa, nueva, nuevo, puerto]
