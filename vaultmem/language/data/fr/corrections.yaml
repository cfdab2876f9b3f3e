corrected: "{claim}, pas {wrong}."
cues:
  correction: |
    ^(?:mais )?(?:non+|nan|faux|pas du tout|pas tout a fait|correction|(?:c'?est|ce n'est) (?:faux|incorrect|pas (?:ca|vrai|correct))|tu te trompes|vous vous trompez)\b[\s,.:;!—–-]*
  plainly_wrong: faux|incorrect|trompe\w*|correction|pas (?:ca|vrai|correct|tout a fait)
  said_before: |
    ^(?:je (?:te l'|vous l'|t'|vous )ai (?:deja )?dit(?: \w+ fois| que)?|j'ai dit|encore une fois)\b[\s,.:;!—–-]*
  partly_agrees: ^(?:(?:tu as|vous avez) raison|presque)\b[^.!?]{0,80}?[.!]? mais\b,?
  scolds: encore\s*[?!]|deja dit|combien de fois
  self_evident_correction: ^(?:en fait,? )?c'est [^,]{1,60}, pas|^ce n'est pas .*(?:mais|c'est)
  right_answer: |
    ^(?:en fait,? )?(?:c'?est|c'etait|ce sont|il faut|utilise|on (?:n')?utilise|toujours|jamais|pas|(?:il|elle) est|(?:le|la|les|l'|<my>) ?(?:[\w'-]+ ){1,4}(?:est|sont|etait|tourne|doit))
    , pas|et non|au lieu d\w+|plutot que
  amending_order: ^(?:<order>|(?:n'|ne )(?!est|sai[st]|comprends)\w+ (?:pas|plus|jamais))
  refusal: (?:pas|non|plus|jamais|au lieu d\w*|plutot qu\w*)[ ']([^,.!?;]{1,60})
  instead: plutot(?! qu)|a la place(?! d)
  this_not_that: "[^,.!?:;]{3,80}, (?:pas|et non) [^,.!?;]{1,40}"
  denial: ", (?:pas|et non)"
  teaches_nothing: |
    (?:ma faute|me suis trompee?|j'ai fait une erreur|au(?:tant| temps) pour moi|(?:tu as|vous avez) raison)(?!.*\bmais\b)
    (?:juste|pour) (?:cette fois|aujourd'hui)|exceptionnellement
    ^non+,? (?:mais )?c'?est (?:genial|super|parfait)
  declines: ^(?:merci|c'?est (?:bon|tout|pas grave|gentil)|ca (?:va|ira)|pas (?:besoin|maintenant|encore|vraiment|de souci)|rien|laisse)
  try_again: encore|(?:a|de) nouveau|mieux|correctement|recommence\w*
  challenge: |
    (?:es|es-tu|etes|etes-vous) (?:sure?|certaine?)|je (?:croyais|pensais|crois|pense)|il me sembl\w+|(?:ce n'|c')est pas|erreur|faux|trompe\w*|verifi\w+|^(?:mais|attends|vraiment|non)
  concedes: ^.{0,60}(?:(?:tu as|vous avez) (?:\w+ ){0,3}raison|desolee?|pardon|excuse\w*|erreur|trompee?|en effet|effectivement)
  stands_firm: je (?:suis (?:sure?|certaine?)|confirme|maintiens)|^[^.!]{0,70}(?:, mais|cependant)
  unable: ne peux|n'arrive pas|impossible|malheureusement|aucune?|pas disponible
  apology: |
    ^(?:(?:oui|ah|oups|(?:tu as|vous avez) (?:\w+ ){0,3}raison|(?:je suis )?desolee?|pardon|(?:toutes )?mes excuses|je me suis trompee?|en effet|effectivement|merci)\b(?: (?:pour|de) [^.,!;:]{0,70})?[\s,.!;:—-]*)+
  own_doing: je|j'|mon|^voici|^c'est (?:fait|corrige)
  bare: ^(?:en fait,? )?(?:c'?est|c'etait|ce sont|(?:il|elle) est|il faut l(?:[ea]|es|ui)(?= \w+[ei]r\b))
  on_screen: l'autre|cel(?:ui|le)-(?:ci|la)|ci-dess\w+
  complaint: toujours pas|encore|trop|comme ca
  names_tool: |
    ^(?:utilise|lance)z? (?!une? |l[ea]s? )[\w.-]+(?: [\w.-]+)?(?:,? pas| au lieu de| plutot que) [\w. -]{1,25}$|^(?:utilise|lance)z? (?:\w+ ){0,3}___+\W*$
  ran_tool: lanc\w+|execut\w+|install\w+|commande
  condition: ^(?:quand|lorsqu\w*|si|avant|apres|pendant|pour|en|dans)
  reason: parce qu\w*|car|sinon|comme ca|vu qu\w*|pour qu\w*|afin
  modal: toujours|il faut|pense[rz]? a
