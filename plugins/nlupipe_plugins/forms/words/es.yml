# Words of Spanish replies that name nothing.
small_talk: |
  sí|si|claro|vale|ok|no|nunca|nada|ningun[oa]|cualquiera|quizás?|luego|espera|qué|quién|dónde|cuándo|cómo|perdón
  favor|ayuda|parar|cancelar|salir|atrás|menú|agente|gracias|hola|adiós|bien|genial|perfecto|correcto
