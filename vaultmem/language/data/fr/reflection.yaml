cues:
  any_count: |
    <count>
  exact_count: |
    deux|trois|quatre|cinq|six|sept|huit|dix|onze|douze|treize|quatorze|quinze
  ordinary_word: |
    ^\w{3,}(?:er|ez|ir|ant|ment|tions?|sions?|ances?|ences?|ages?|ites?)$|^\w{2,}(?:[dtv]re|[iu]re|aire|oire)$
    utilisateur|utilisatrice|equipe|projet|toujours|jamais|desormais|maintenant|depuis|apres|avant|chaque|aucune?|sinon|seule?s?
    (?:prefere|aime|veut|utilise|travaille|habite|reste|cause|raison|regle|note|choix|erreur|tache|commande)s?
