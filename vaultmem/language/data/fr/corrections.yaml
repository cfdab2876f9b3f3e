cues:
  correction: |
    ^(?:mais )?(?:non+|nan|faux|pas du tout|pas tout a fait|pas exactement|correction|c'?est (?:faux|incorrect|inexact|pas (?:ca|vrai|correct|bon))|ce n'est pas (?:ca|vrai|correct|exact|bon)|tu (?:te trompes|as tort|t'es trompee?)|vous (?:vous trompez|avez tort))\b[\s,.:;!—–-]*
  plainly_wrong: |
    faux|incorrect|inexact|trompe\w*|tort|correction|pas (?:ca|vrai|correct|exact|bon|tout a fait)
  right_answer: |
    ^(?:en fait,? )?(?:c'?est|c'etait|ce sont|ce n'est pas|il faut|il s'agit|ca (?:doit|devrait)|j'ai dit|je (?:voulais dire|t'ai dit)|utilise|on (?:utilise|n'utilise|deploie|dit)|toujours|jamais|pas|(?:il|elle) (?:est|s'appelle)|(?:le|la|les|l'|<my>) ?(?:[\w'-]+ ){1,4}(?:est|sont|etait|c'est|tourne|doit|commence|a lieu))
    , pas|et non|au lieu d\w+|plutot que
  teaches_nothing: |
    (?:c'?est (?:moi qui (?:ai (?:mal|tort|confondu)|confonds|me trompe)|ma faute)|me suis (?:trompee?|mal exprimee?)|j'ai fait une (?:erreur|faute)|j'avais tort|mon erreur|au(?:tant| temps) pour moi|(?:tu as|t'as|tu avais|vous avez|vous aviez) raison)(?!.*\b(?:mais|sauf|par contre)\b)
    (?:juste|seulement|rien que) (?:pour )?(?:cette fois|aujourd'hui|ce coup)|pour (?:cette|une) fois|exceptionnellement
    ^non+,? (?:mais )?c'?est (?:\w+ )?(?:genial|super|parfait|excellent|magnifique|top)\s*(?:[.,!]|$)
  partly_agrees: |
    ^(?:(?:oui|ok),? )?(?:(?:tu as|t'as|vous avez) raison|(?:c'?est )?presque(?: ca| bon| juste|(?=[,.]| mais)))\b[^.!?]{0,80}?[.!]? (?:mais|sauf que|par contre)\b,?
  this_instead: |
    ^<order> [^,.!?:;]{1,60}, (?:et )?(?:pas|non) ([^,.!?;]{1,40})
    ^(?:n'|ne )?<order> (?:pas|plus|jamais) ([^,.!?;]{1,40})[,.;!] <order> [^,.!?;]{1,60}
    ^<order> [^,.!?:;]{1,60},? (?:au lieu d|a la place d|plutot qu)(?:e |u |es |')([^,.!?;]{1,40})
    ^<order> (?:plutot [^,.!?:;]{1,60}|[^,.!?:;]{1,60} (?:plutot|a la place)(?= ?(?:[.!,]|$)))
    ^(?:n'|ne )(?:l[ea]s? )?(?!est|sai[st]|comprends)(\w+ )(?:pas|plus|jamais)([^,.!?;]{0,60})(?:[,;] [^,.!?;]{1,60})?
    ^\w+ (?:l[ea]s? |l')[^,.!?:;]{1,40}, ne l[ea]s? \w+ (?:pas|plus|jamais)
  unable: |
    ne (?:peux|parviens)|n'arrive pas|impossible|malheureusement|indisponible|aucune?|n'y a (?:pas|plus)|pas (?:disponible|possible|installe)
  try_again: |
    encore|(?:a|de) nouveau|mieux|attentivement|correctement|recommence\w*|ce que j'ai (?:ecrit|dit|demande)
  scolds: |
    encore\s*[?!]|^serieu\w+|deja dit|combien de fois|tu (?:as encore oublie|oublies)
  this_not_that: |
    [^,.!?:;]{3,80}, (?:et )?(?:pas|non) ([^,.!?;]{1,40})
  said_before: |
    ^(?:(?:comme )?(?:je (?:te l'|vous l'|t'|vous |l')|j')(?:ai|avais) (?:deja |pourtant )*dit(?: hier| que)?|je (?:te le |vous le |le )?repete|encore une fois|pour la (?:derniere|\w+ieme) fois)\b[\s,.:;!—–-]*
  self_evident_correction: |
    ^(?:je t'ai (?:deja )?dit|en fait,? c'est|j'ai dit|tu aurais du|ce n'est pas)\b.*(?:\bpas\b|mais|au lieu|jamais|c'est)
    ^c'est [^,]{1,60}, pas
  declines: |
    ^(?:merci|c'?est (?:bon|tout|pas grave|parfait|gentil|ok|bien)|ca (?:va|ira|suffit)|pas (?:besoin|maintenant|encore|vraiment|de souci|de probleme|la peine|pour l'instant|grave)|rien|laisse)
  challenge: |
    (?:tu es|t'es|es-tu|etes-vous|vous etes) (?:\w+ )?(?:sure?|certaine?)|je (?:croyais|pensais|crois|pense)|il me sembl\w+|j'ai (?:lu|entendu)|ca (?:me )?(?:semble|parait|m'etonne)|n'est-ce pas|(?:ce n'|c')(?:est|etait) pas|erreur|faux|trompe\w*|verifi\w+|^(?:mais|attends|vraiment|non)
  concedes: |
    ^.{0,60}(?:(?:tu as|vous avez) (?:\w+ ){0,3}raison|desolee?|pardon|excuse\w*|mon erreur|je me suis trompee?|autant pour moi|au temps pour moi|bien vu|en effet|effectivement)
  stands_firm: |
    je (?:suis (?:\w+ )?(?:sure?|certaine?)|confirme|maintiens)|^[^.!]{0,70}(?:, mais|cependant)|idee recue
  apology: |
    ^(?:(?:oui|ah|oh|oups|et)\b[\s,]*|(?:(?:tu as|vous avez) (?:\w+ ){0,3}raison|(?:je suis )?desolee?|pardon|(?:toutes )?mes excuses|je m'excuse|excusez?-moi|mon erreur|je me suis trompee?|au(?:tant| temps) pour moi|bien vu|en effet|effectivement|merci|c'est note|compris|je (?:corrige|rectifie)(?: ca)?(?=\W*$))(?: (?:pour|de) [^.,!;:]{0,70})?[\s,.!;:—-]*)+
  reason: |
    parce qu\w*|car|sinon|comme ca|vu qu\w*|pour qu\w*|afin
  modal: |
    toujours|il faut|pense[rz]? a
