lists:
  month: janv(?:ier)? fev(?:rier)? mars avr(?:il)? mai juin juil(?:let)? aout sept(?:embre)? oct(?:obre)? nov(?:embre)? dec(?:embre)?
  weekday: lundi mardi mercredi jeudi vendredi samedi dimanche
  count: une? deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze
  unit: jours? semaines? mois (?:ans?|annees?)
  je: (?:je~|j'~?|j~|j(?=[aes]))(?:ne~|n'~?)?
  we: (?:on|nous)~(?:ne~|n')?
  am: (?:je~(?:ne~)?suis|j'?suis|chui?s?)
  adverbs: (?:(?:\w+ment|pas|plus|jamais|toujours|bien|tres|trop|plutot|aussi|assez|un~peu|deja|juste|super|encore|souvent|beaucoup|enfin)~){0,3}
  my: mon ma mes notre nos
  kin: >
    femme homme mec mari epou(?:x|se) conjointe? compagne compagnon copine? copain fiancee? fils filles? enfants? bebe jumeaux jumelles gamins? mere pere maman papa
    parents soeurs? freres? tante oncle cousine? niece neveu grand-(?:mere|pere) belle-(?:mere|soeur) beau-(?:pere|frere) (?:meilleure?~)?amie? coloc\w* voisine?
    chef(?:fe)? patron(?:ne)? boss manager responsable collegue associee? mentor direct(?:eur|rice) proprio medecin dentiste kine psy comptable avocate? cliente? stagiaire
  pet: chiens? chiennes? chats? chattes? chiots? chatons? lapins? perroquets? hamsters? cheval chevaux
  order: >
    (?:ecri[st]|ecrivez|fais|faites|dis|dites|tradui(?:s|sez)|decri(?:s|vez)|fourni(?:s|ssez)|converti(?:s|ssez)|choisis|mets|mettez|prends|lis|reponds|reecris|resous|vas-y|rends|definis)
    (?:donn|montr|expliqu|cre|gener|list|trouv|sugger|propos|recommand|aid|resum|corrig|verifi|ajout|supprim|enlev|lanc|compar|redig|calcul|identifi|class|analys|cherch|essay|essai|tri|chang|renomm|imagin|continu|arret|utilis|racont|reformul|cit|envoi|ouvr|regard|prepar|conseill|indiqu|invent|raccourci|amelior|complet|present|nomm)(?:e|ez|er|s)
  trade: >
    prof(?:esseure?)? instit infirmi(?:er|ere) medecin ingenieure? dev developpeu(?:r|se) graphiste avocate? comptable plombier
    electricien boulang(?:er|ere) cuisini(?:er|ere) agricult(?:eur|rice) pharmacien(?:ne)? menuisier chauffeur etudiante? artisan
  health: allergi\w+ intoleran\w+ diabet\w+ asthm\w+ diagnostiqu\w+ enceinte daltonien\w* dyslexique
  replies: reponses explications resumes messages
  system: prod production preprod staging ci back(?:end)? front(?:end)? base bdd api appli depot repo projet serveurs? doc wiki

cues:
  opener: |
    ^(?:(?:ah|oh|ok|bon|ben|bah|alors|euh|hum|salut|bonjour|bonsoir|coucou|oui|ouais|et|mais|sinon|au fait|en fait|du coup|d'ailleurs|pour info|perso|franchement|bref|merci|super|cool|tiens|voila|desolee?|au passage|a propos|petite precision|ps)\b[\s,.:;!-]*)+
  clause: |
    (?<=[,;])\s
    \s[-–—]\s
    \s(?=(?:tu peux|peux-tu|pouvez-vous|est-ce que)\b)
  ask: |
    ^(?:stp |svp |et |donc |alors |puis |maintenant |du coup )*<order>\b(?! (?:de la|du|des|est)\b)
    ^(?:et |donc |mais |alors )?(?:quel(?:le)?s?|que|qu'est|quoi|qui|comment|pourquoi|combien|ou (?:est|sont|puis)|d'ou|est-ce|c'?est quoi|y a-t-il|une idee|des idees|des conseils)
    (?:peux|pouvez|pourrais|pourriez|as|avez|aurais|sais|savez|connais)[- ](?:tu|vous)|(?:puis|dois|devrais)-je|tu (?:peux|pourrais|saurais|aurais|me conseilles)|vous (?:pouvez|pourriez)
    <je>(?:voudrais|aimerais?|souhaite(?:rais)?|cherche|recherche|me demand\w+|essai?y?e de|ai besoin|aurais besoin|veux (?:que|une?|juste|des|\w+(?:er|ir|re)))|il me (?:faut|faudrait)
  hypothetical: |
    ^(?:et )?(?:si |s'il(?! te| vous)|(?:a )?suppos\w+|imagin\w+|admettons|mettons|disons que|en theorie)|hypothe\w+|si (?:j'etais|j'avais|jamais)|je (?:plaisante|rigole)
  scenario: |
    ^(?:suppos\w+|imagin\w+|admettons|mettons|disons que)
  role_play: |
    fais(?:ons)? (?:semblant|comme si)|jeu de role|joue[sz]? (?:le role|une?)|(?:tu es|vous etes) (?:une?|mon|ma|maintenant)|agi(?:s|sse[sz]?|ssiez) (?:comme|en tant)|dans (?:cette|mon|notre) (?:histoire|scene|roman)|dans la peau|incarne\w*
  game: |
    (?:faisons|on fait|jouons a) un jeu de role|faisons (?:semblant|comme si)|reste dans (?:le|ton) (?:personnage|role)
  game_over: |
    (?:fin du|arrete le|arretons le|on arrete le) jeu|hors (?:jeu|personnage)|en vrai|serieusement
  pronoun_start: |
    ^(?:il(?! (?:faut|y a|me))|elle|ils|elles|parce que|car|surtout|sauf)\b
  continuation: |
    ^(?:est(?!-ce)|sont|parce que|surtout|sauf|avec|sans|plutot que)\b
  dangling: |
    (?:prefere|deteste|mon|ma|est|suis|que)[\s.…:,]*$|^j'(?:aime|adore) ?<adverbs>(?:bien|beaucoup)?(?:[,.!]|$)
  trouble: |
    erreur|exception|bug|plante|echoue|(?:marche|fonctionne) pas|merci
  unfinished: |
    (?:que|de|et|mais|est|le|la|les|mon|ma|pour|avec|prefere|aime|a)[\s.…:,]*$
  explicit: |
    ^(?:stp,? |s'il te plait,? |merci de |(?:peux-tu|tu peux) )*(?:(?:note|ajoute|ecris|enregistre)z? (?:ca|ceci|cette phrase|ce qui suit) (?:dans|a|en) [\w' ]{0,12}(?:memoire|notes|journal)[\w' ]{0,15}(?=:)|(?:souviens|rappelle)[- ]toi|(?:souvenez|rappelez)[- ]vous|retiens|retenez|retenir|memorise[zr]?|note[zr]?(?= (?:que|qu'|bien|ca|pour|:)|:)|a (?:retenir|noter)|n?'?oublie[z]? pas(?! de| d')|garde[z]? (?:ca )?en (?:tete|memoire)|sache[z]?|pour (?:memoire|plus tard|la prochaine fois))(?: bien)?(?: ca| ceci)?(?: pour (?:plus tard|la suite|la prochaine fois))?(?: que\b| qu')?[\s:,-]*
  keep_this: |
    a retenir|retiens[- ](?:le|ca|ceci)\s*(?:[.!:,]|$)|(?:garde|note|enregistre)z?[- ](?:le|la|ca|ceci|ce\w* \w+) (?:en tete|en memoire|pour plus tard|pour la suite)|pour memoire
  presents: |
    (?:voici|voila) (?:notre|nos|comment (?:on|nous|je)|l[ea] \w+ qu(?:'on|e j'|e nous) ?utilis\w+)
    (?:<system>|documentation|site|blog)[^.]{0,30} (?:est|se trouve) (?:sur|ici|a|la)
  reminder: |
    ^(?:stp |(?:peux-tu|tu peux) )?(?:rappelle[z]?[- ]moi(?! (?:comment|ce qu|quel|pourquoi|qui|ou|le nom))|me rappeler d\w*|fais[- ]moi penser|(?:a faire|to-? ?do)(?: (?:pour )?plus tard)? ?:)
  task: |
    ^(?:(?:n')?oublie pas d\w*|(?:ne )?pas oublier|pense[r]? a|todo|prochaine etape)|(?:je dois|faut|on doit) encore|il me reste a|date limite|deadline|echeance
  dated_task: |
    je dois|(?:il )?faut que j\w*|on doit|nous devons|j'ai promis
  henceforth: |
    desormais|dorenavant|a partir de maintenant|a l'avenir|chaque fois que tu|quand je (?:te )?(?:dis|demande)|plus jamais
  standing: |
    ^(?:non, |stp |merci de )?(?:toujours \w+(?:er|ir|re)|jamais d\w*|ne jamais|(?:ne (?:me |m')?|n')\w+ jamais|ne me \w+ plus|(?:il )?(?:ne )?faut (?:toujours|jamais)|arrete[z]? (?:de |d')\w+(?:er|ir|re)|(?:appelle|tutoie|vouvoie)z?[- ]moi|(?:<order>|\w+ez)(?:[- ]moi)? (?:toujours|systematiquement))
    ^tes <replies> sont (?:\w+ )?trop|, (?:<order>(?:[- ]moi)? toujours|ne jamais)|^la prochaine fois,? \w+ \w+|^par defaut,? <order>
  rest_of_rule: |
    ^(?:utilise[z]?|juste|seulement|uniquement)|plutot|a la place|partout
  everywhere: |
    (?:tous (?:mes|nos|les)|chaque|n'importe quel|quel que soit le) (?:projet|depot|repo)s?
  this_chat: |
    (?:dans|pour|pendant|de) (?:ce chat|ce fil|cette (?:conversation|discussion|session))
  passing: |
    ^(?:ca|cela|ceci|c'?est(?! (?:moi|decide|\w+ qui))|ce|tu|vous|ton|ta|t'|oublie)\b|^(?:ma (?:question|faute)|mon (?:code|script|test))
    <je>(?:le |te |vous |me |en )?(?:pense|crois|vois|comprends?|suppose|espere|sais(?! \w+(?:er|re)\b)|disais|voulais|pensais|teste|hesite|aurais|serais|arrive pas|veux dire)
    <am> <adverbs>(?:sure?|perdue?|bloquee?|desolee?|d'accord|la|de retour|fatiguee?|curieu(?:x|se)|en train)
    <je>ai <adverbs>(?:rien |mal )?(?:compris|essaye|teste|oublie|dit|demande|vu|l'impression|une? (?:\w+ )?(?:question|souci|probleme|bug|idee|liste|fichier))
    <je>\w+ <adverbs>(?:ca|cela|ceci|cette (?:version|idee|reponse)|l'option|ton|ta|tes|votre|ce que tu|l[ea] (?:premier|deuxieme|second|dernier)e?)
    laisse tomber|cette fois|pour l'instant|peut-etre|erreur|plante|(?:marche|fonctionne) (?:toujours )?(?:pas|plus)
  preference: |
    (?:<je>|<we>)(?:prefer|aim|ador|detest|evit|appreci|privilegi|refus)(?:e|ons)|<je>(?:supporte|hais|ai horreur|ai une preference|ai peur d\w+)
    <je>(?:mange|bois|prends|porte|utilise|lis|regarde|achete|ecoute|fume|conduis) (?:pas|plus|jamais|que|qu'|toujours|uniquement)
    <my> (?:[\w-]+ ){0,3}(?:prefere|favori)\w*|pas mon truc|ma passion|phobie
    (?:<am> |^)<adverbs>(?:une? )?(?:grande? )?(?:fan|vegan\w*|vegeta[rl]ien\w*|passionnee?)|^(?:prefere|deteste|adore|aime pas|horreur d\w+|supporte pas)
  identity: |
    je m'?appelle|moi,? c'?est|<my> (?:nom|prenom|anniversaire|adresse|e-?mail|mail|numero|groupe sanguin|fuseau\w*|langue maternelle|metier)[^.]{0,20}(?:est|:)
    (?:<je>|<we>)(?:habite|habitons|vis|vit|vivons|(?:travaille|bosse) (?:chez|comme|pour|dans|a|en)|viens d[eu] (?!\w+(?:er|ir|re)\b)\w+|ai grandi|ai \d+ ans|enseigne|etudie|(?:ai|a|avons) demenage)
    (?:<am> <adverbs>|^)(?:nee?|originaire|mariee?|celibataire|divorcee?|retraitee?|gauchere?|<trade>)|<am> (?:une? (?!peu)\w+|\w+(?:eur|euse|iste|ien|ienne|ier|iere|trice|logue))
    ^en tant qu[^,]{3,40}, j\w*|(?:(?:je|j'|suis|mon|ma)\b[^.?]{0,40}|^(?:\w+ )?)<health>
  relationship: |
    <my> (?:\w+ )?<kin>,? (?:\w+,? ){0,2}(?:est|sont|a \w+ ans|s'appelle\w*|habite\w*|vit|travaille|bosse|aime|adore|deteste|prefere|c'est|ne)
    (?:est|sont) <my> (?:\w+[ -])?<kin>|(?:j'ai|on a|nous avons) \w+ (?:\w+ )?<kin>(?! qui)
  entity: |
    <my> (?:\w+ )?(?:<pet>|boite|entreprise|equipe|appli\w*|produit|projet|voiture|ordi\w*|serveur),? (?:\w+,? )?(?:est|tourne|utilise|c'est)|(?:j'ai|on a|nous avons) \w+ (?:\w+ )?<pet>|s'appelle(?:nt)?
  decision: |
    (?:j'ai|on a|nous avons|equipe a) <adverbs>(?:decide|choisi|opte|tranche|retenu|adopte|migre|abandonne|convenu)|(?:on est|nous sommes|je suis) passee?s? (?:a|sur|de|chez|au)
    c'?est decide|^(?:decision|decide)|on (?:(?:part|reste|passe) sur(?! ca\b| l[ea] )|abandonne|va utiliser|utilisera)|nous (?:utiliserons|partons sur)
  skill: |
    <je>(?:parle (?!d[eu])|maitrise|sais \w+(?:er|ir|re)\b|(?:code|programme) en|joue d[eu]|apprends|debute)\w*|couramment|bilingue|ans d'experience
    (?:<am> |^)<adverbs>(?:debutante?|experte?|(?:nul(?:le)?|bon(?:ne)?) en)
  event: |
    rendez-vous|rdv|vol|mariage|entretien|examen|operation|voyage|vacances|conference|reunion|lancement|anniversaire|fete|concert|demo|soutenance
  context: |
    (?:<je>|<we>)(?:(?:travaille|bosse|travaillons) sur|prepare|construis|developpe|m'entraine)|<am> en (?:conge|vacances|deplacement)|ces temps-ci|ce mois-ci
  fact: |
    (?:repousse|decale|avance|reporte)e?s? (?:a|au) (?:\d\w*|<weekday>)
    (?:<je>|<we>)(?:(?:utilis|deploi|deploy|heberg|stock)(?:e|ons)|(?!ai\b|a\b)\w+ (?:toujours|jamais|plus (?:a|au|de|du|chez)))|j'ai arrete
    <my> (?:[\w-]+ ){1,3}(?:tourne|utilise|est (?:sur|heberge\w*|ecrite?))
  personal: |
    je|j'\w*|jai|jsuis|chui?s?|on|nous|<my>|chez moi
  lasting: |
    toujours(?! pas| rien| l[ea] meme)|souvent|d'habitude|chaque|tous les|toutes les|le (?:<weekday>|week-?end)|par (?:jour|semaine|mois|an)|\w+ (?:ans|mois)|depuis|jusqu'\w+
    achete|vendu|adopte|demenage|embauchee?|ecole|fac|diplome|metier|maison|appart\w*|voiture
  momentary: |
    en train de|vien[st] d\w*|va \w+|va s'\w+|m'(?:a|ont|appelle|attend)|encore|un peu|aussi|plus tard|tout (?:de suite|a l'heure)|ce matin|tu|te|t'\w+
    ^(?:<my>|l[ea]) (?:\w+ ){1,2}(?:a \w+(?:e|i|is|u)|arrive|est (?:la|arrivee?))|^(?:une?|la plupart|certains?|les gens)
  quantity: |
    quel age|combien .*(?:total|reste|en tout)
  convention: |
    ^(?:(?:dans|pour|sur) [\w' -]{1,30},? |ici,? )?<we>(?:(?:utilis|deploi|deploy|heberg|livr|cibl|support)(?:e|ons)|suit|suivons|(?!a\b|est\b)\w+ (?:toujours|jamais|uniquement))
    ^(?:ce|le|notre) (?:depot|repo|projet) (?:utilise|suit|exige)|^(?:notre|la) (?:convention|regle),? (?:est|c'est)|^dans ce (?:projet|depot|repo),? les (?:\w+ ){1,3}(?:sont|doivent|vont)
  setup: |
    ^(?:chez nous,? )?(?:l[ea] |l'|notre |ce )?<system> (?:de \w+ )?(?:(?:est|c'est)(?: hebergee?| deployee?| ecrite?| passee?)?(?: sur| en| chez| a| dans| du)?|tourne (?:sur|sous|en|chez)|utilise)
    ^(?:on est|nous sommes|on tourne) (?:sur|sous|en)|^(?:on a|nous avons|on est) (?:migre|passe|deplace)s? (?:[\w'-]+ ){0,3}(?:sur|vers|a|chez)|^(?:on a|nous avons) choisi
  built_on: |
    tourne|utilise|hebergee?|ecrite?
  change: |
    ^on (?:passe|migre|est passes?) de \S+ (?:a|vers)|^(?:on a|nous avons|l'equipe a) (?:decide|convenu)
  aside: |
    pour info|au fait|au passage|^(?:note[z]?(?! (?:ca|ceci|cette|ce|pour)\b)|sache[z]?|n?'?oublie[z]? pas|garde[z]? en tete)
  own_taste: |
    ^je (?:prefere|deteste) (?:toujours|les|des)|^j'aime (?:pas )?les
  person: |
    m'appelle|appelle-moi|tutoie|j'habite|<my> (?:nom|prenom|anniversaire|femme|mari|fils|filles?|enfants|mere|pere|soeur|frere)|<health>|vegan\w*|vegetarien\w*|<replies>
  prohibition: |
    ^(?:ne |n')(?!oublie|hesite)\w+ (?:pas|a rien|plus)
  grounds: |
    appartient|responsable|politique|interdit|(?:est|sont) generee?s?|l'an dernier|il y a \w+ (?:ans?|mois)
  at_hand: |
    encore|maintenant|aujourd'hui|actuellement|d'abord|devrai\w+|faudrait|semble|toujours (?:pas|rien)|en panne|options?|l'autre|l[ea] (?:meme|premier|deuxieme|second|dernier|nouve\w+)e?
  pointer: |
    ca|cela|ceci|celui|celle|ceux|(?:ce|cet|cette|ces)(?! (?:projet|depot|repo|que|qui|qu'))|^(?:il(?! (?:ne )?faut)|elle|ils)
  local: |
    ici|(?:ce|le|notre) (?:projet|depot|repo)
  decision_heading: |
    decisions?
  task_heading: |
    taches?|a faire|prochaines? etapes?
  preference_heading: |
    preferences?
  lesson_heading: |
    lecons?
  action: |
    ^(?:<order>|\w{2,}(?:er|ir|[dti]re)|(?:il )?faut)\b(?! (?:est|sont|a ete)\b| ?:)
  finished: |
    (?:fait|termine|fini|resolu|annule)e?s?\W*$
