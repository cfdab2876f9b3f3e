cues:
  creative: |
    idees?|imagin\w+|invent\w+|et si|brainstorm\w*|concept|un nom pour|des noms|on (?:pourrait|se lache)|page blanche|delire|farfelu\w*|bizarres?|original\w*|je vois (?:du|des|un|une|bien)|envie d'essayer|serait
    histoire(?! d)|narrat\w+|personnages?|intrigue|refrain|poeme|logo|slogan|affiche|ambiance|univers|croquis|maquette
  execution: |
    (?:^|[.,] )(?:(?:ok|bon|bien|maintenant|ensuite|puis),? )*(?:ajoute|corrige|repare|envoie|redige|lance|relance|pousse|trie|coupe|renomme|supprime|fusionne|deploie|convertis|mets|exporte|remplis|termine|finis|prepare|remplace|continue|vas-y|fais|passe|imprime|reserve)
    suivante?|plus que \w+|reste (?:les|a|le|la)|avant (?:\d+ ?h|midi|ce soir|demain)|c'est (?:fait|bon)|(?:seulement|juste) (?:la|le)|on (?:y va|s'y met|enchaine|boucle)|il faut (?:finir|terminer|livrer|boucler)|ligne \d+|a rendre
  exploration: |
    pourquoi|comment (?:marche|fonctionne|ca marche|se fait|on sait|est-ce)|d'ou vien\w+|qu'est-ce qu\w*|c'est quoi|curieu\w+|je me demande|fascinant|passionnant|interessant|explique\w*|dis-m'en plus|decouvr\w+|m'initier|jamais compris|comprendre|aimerais savoir|il parait
    difference|compar\w+|par rapport a|en quoi|de quelle facon|quoi de neuf
  recovery: |
    fatigue\w*|epuise\w*|creve\w*|videe?|lessive\w*|a bout|sous l'eau|deborde[e ]*(?:par|\W*$)|submerge\w*|marre|ras-le-bol|stresse\w*|angoiss\w+|decourage\w*|pleurer|mal (?:a la|de) tete|craque\w*|sature\w*|a plat
    en (?:peux|peut) plus|plus (?:la force|d'energie|le courage|rien ne|envie)|c'est trop\W*$|besoin d(?:e |'une )(?:souffler|pause|repos|dormir)|laisse tomber|j'abandonne|n'y arrive (?:pas|plus)|(?:mal|pas|peu) dormi|dormi \w+ heures|incapable
    <am> (?!pas |plus |jamais )(?:\w+ )?malade|j'ai (?:de la fievre|la grippe|la migraine|le covid)|<kin> est morte?|decedee?|en deuil
  vague: |
    ^(?:peux-tu |tu peux )?[\w-]+ (?:ca|cela|ce truc|quelque chose)(?: mieux)?\W*$|^\w+-l[ea]\W*$
  constraint: |
    doit|seulement|uniquement|sans|moins de|maximum|budget|avant|d'ici|en utilisant|evite\w*|jamais|toujours|\d+
  done_when: |
    (?:termine|fini)e? quand|jusqu'a ce|pour que|afin que|sous forme|au format|livrable|resultat attendu|tests? passent|en (?:pdf|csv|tableau)
  denied: |
    pas (?:\w+ )?$
  moral: |
    il (?:faut toujours|ne faut jamais)
    la prochaine fois|desormais|dorenavant|a l'avenir|^(?:lecon|morale|astuce|a retenir|regle|conseil)[\w ]{0,12}:|mieux vaut|il vaut mieux|systematiquement|a refaire a chaque|inutile de
    (?:^|(?<=[,;:] )|(?<=donc ))(?:toujours \w+(?:er|ir|re)|ne (?:pas|jamais|plus) (?:se |s')?\w+(?:er|ir|re)|pense[rz]? a|evite[rz]|veille[rz] a|attention a|plus jamais)
  one_off: |
    demain|ce (?:soir|matin)|aujourd'hui|hier|la semaine prochaine|merci de|pour l'instant|(?:avant|d'ici) <weekday>|ce sera|sera le|que je
    la prochaine fois,? (?:sera|est|aura lieu|tombe|c'est (?:le|en|<weekday>))|(?:je|on) (?:ne )?sai[st] pas|aucune idee
  any_lesson: |
    prochaine|desormais|dorenavant|avenir|mieux|vaut|pense\w*|evite\w*|lecon|systematiquement
    avant|apres|toujours|jamais|deux|trois|chaque|sans|sinon|abord|moins|ajout\w*|verifi\w*|gard\w*|mettre|envo[iy]\w*|prendre|faut|fois|heures?|minutes?|jours?|semaines?|nouve\w+|premier\w*|plutot
  small_talk: |
    bonjour|bonsoir|salut|coucou|ca va|merci(?: beaucoup)?|au revoir|a bientot|bonne (?:journee|soiree|nuit|chance)|desolee?|pardon|(?:tu as|vous avez) raison|de rien|avec plaisir|bravo|que puis-je faire|autre chose
  noted: |
    ^(?:c'est note|note|compris|entendu),? (?:tu|vous)
  work_done: |
    ^(?:j'|je l'|je les )ai (?:aussi |bien |deja )?(?!besoin|regard|l'|le |la |une? )\w+|^c'est (?:fait|envoye|corrige|reserve)
  loose_end: |
    ^reste(?:nt)?\b|pas (?:encore )?(?:commence|fini|termine)e?s?|a moitie|on s'arrete|on reprend
    reste(?:nt|ra)? a|il (?:\w+ )?reste|pas encore|en attente|encore a|manque encore|je ne peux pas acceder
  yes_or_no: |
    ^(?:est-ce qu\w*|faut-il|doit-on|peut-on|dois-je|on \w+)
  yes_no: |
    ^(?:oui|non|ouais|ok|d'accord|bien sur|volontiers|vas-y|si|pas|surtout pas)
