# Words of Portuguese replies that name nothing.
small_talk: |
  sim|claro|ok|n[aã]o|nunca|nada|nenhuma?|qualquer|talvez|depois|espera|quê|quem|onde|quando|como|desculp[ae]|favor
  ajuda|parar|cancelar|sair|voltar|menu|atendente|obrigad[oa]|olá|oi|tchau|bom|ótimo|perfeito|certo|errado
