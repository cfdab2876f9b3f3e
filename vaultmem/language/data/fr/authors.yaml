cues:
  hands_over: |
    tradui\w+|reformul\w+|resume[rz]?|reecri\w+|relis|relire|reponds? a|raccourci\w*
    (?:corrig|verifi|amelior|analys|class|expliqu|regard|li[sr])\w* (?:ce|cet|cette|ces|ca|ceci)
    (?<!j'ai )(?<!je t'ai )(?:ecrit|(?<!'ai )(?<!'ai deja )dit|envoye|repondu|publie|poste)|(?:recu|trouve|vu) (?:ca|ceci|ce|cet|cette)|je (?:te )?(?:colle|transfere)
    suivante?s?(?= ?:)|voici (?:le|la|les|un|une|son|sa|ce|l')\b.*:
    (?:^|(?<=le )|(?<=ce )|(?<=un )|(?<=son )|(?<=leur )|(?<=la ))(?:message|e-?mail|mail|courriel|avis|commentaire|texte|phrase|page)(?: d[eu][^:]{1,40})? ?:
  points_at: |
    ca|ceci|ce|cet|cette|ces|c'est|voici|ci-dess(?:ous|us)|suivante?s?
  own_points: |
    sur moi|(?:mes|nos|quelques|deux|trois) (?:regles|preferences|conventions)|desormais|a partir de maintenant|^(?:une|deux|trois|quelques) (?:autres? )?choses?
  goes_on: |
    ^(?:aussi|au fait|et|sinon|ah|ps|retiens|souviens-toi)
  paste: |
    ^(?:(?:peux-tu|tu peux|pouvez-vous|merci de) )?(?:me )?(?:tradui\w+|reformul\w+|resum\w+|reecri\w+|relis|relire)
    (?:corrig|verifi|amelior|analys|class|repond|continu|complet|rend|raccourci)\w*[^.!?:\n]{0,70}:(?=\s)
    voici (?:le|la|les|un|une|son|sa|ce)[^.!?:\n]{0,50}:(?=\s)
    (?:ecrit|(?<!'ai )(?<!'ai deja )dit|envoye(?: ca)?|message|mail|avis|citation|paroles|exemple|texte|phrase) ?:(?=\s)
    (?:texte|phrase|message|passage|liste)s? (?:suivante?s?|ci-dessous)
  off_the_record: |
    (?:^|(?<=[.!?,;:—-] )|(?<=[\n(]))(?:entre nous,|en off\b|ne (?:retiens|note|garde|memorise|enregistre) pas (?:ca|ceci|cela))
  # Words that an echo of a statement need not repeat
  any_statement: |
    (?:prefer|aim|ador|utilis)\w*|vraiment|toujours
