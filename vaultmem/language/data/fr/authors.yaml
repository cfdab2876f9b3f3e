cues:
  paste: |
    ^(?:(?:peux-tu|tu peux|pouvez-vous|merci de) )?(?:me )?(?:tradui\w+|reformul\w+|resum\w+|reecri\w+|relis|relire)
    (?:corrig|verifi|amelior|analys|class|repond|continu|complet|rend|raccourci)\w*[^.!?:\n]{0,70}:(?=\s)
    voici (?:le|la|les|un|une|son|sa|ce)[^.!?:\n]{0,50}:(?=\s)
    (?:ecrit|dit|envoye(?: ca)?|message|mail|avis|citation|paroles|exemple|texte|phrase) ?:(?=\s)
    (?:texte|phrase|message|passage|liste)s? (?:suivante?s?|ci-dessous)
  off_the_record: |
    (?:^|(?<=[.!?,] ))(?:entre nous,|en off\b|ne (?:retiens|note|garde|memorise|enregistre) pas (?:ca|ceci|cela))
