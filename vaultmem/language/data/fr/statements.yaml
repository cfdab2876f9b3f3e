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
  life: >
    ecole fac lycee diplome boulot travail metier poste astreinte salaire retraite credit loyer bail visa passeport maison appart\w*
    eglise mosquee benevol\w+ club association asso ordi\w* telephone pointure taille contrat factur\w+ budget permis lunettes compta
    direction entreprise boite syndica\w+ abonnee? abonnement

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
    <je>(?:voudrais|aimerais?|souhaite(?:rais)?|cherche|recherche|me demand\w+|essai?y?e de|ai besoin|aurais besoin|veux (?:que|une?|savoir|comprendre|juste|des))|il me (?:faut|faudrait)
  hypothetical: |
    ^a supposer
    ^(?:et )?(?:si |s'il(?! te| vous)|suppos\w+|imagin\w+|admettons|mettons|disons que|en theorie|au cas ou)
    hypothese|hypothetique\w*|si (?:j'etais|j'avais|jamais)|je (?:plaisante|rigole|blague)
  scenario: |
    ^(?:suppos\w+|imagin\w+|admettons|mettons|disons que)
  role_play: |
    ^on joue|et toi (?:tu es )?(?:le|la|un|une) \w+|toi tu (?:es|joues|fais)
    fais(?:ons)? (?:semblant|comme si)|jeu de role|joue[sz]? (?:le role|une?)|(?:tu es|vous etes) (?:une?|mon|ma|maintenant)|agi(?:s|sse[sz]?|ssiez) (?:comme|en tant)|office de|dans (?:cette|mon|notre) (?:histoire|scene|roman|partie)|dans la peau|incarne\w*
  game: |
    (?:faisons|on fait|jouons a) un jeu de role|faisons (?:semblant|comme si)|reste dans (?:le|ton) (?:personnage|role)
  game_over: |
    (?:fin du|arrete le|arretons le|on arrete le) jeu|hors (?:jeu|personnage)|en vrai|serieusement
  pronoun_start: |
    ^(?:il(?! (?:faut|y a|me))|elle|ils|elles|parce que|car|surtout|sauf)\b
  continuation: |
    ^(?:est(?!-ce)|sont|parce que|surtout|sauf|avec|sans|plutot que)\b
  decision_heading: |
    decisions?
  task_heading: |
    taches?|a faire|prochaines? etapes?
  dangling: |
    ^j'(?:adore|aime)(?: bien| beaucoup| trop)?(?:\W+merci\w*(?: beaucoup)?)?\W*$
    (?:prefere|aime|deteste|mon|ma|est|suis|que)[\s.…:,]*$
  trouble: |
    erreur|exception|bug|plante|echoue|(?:marche|fonctionne) pas|merci
  unfinished: |
    (?:que|de|et|mais|est|le|la|les|mon|ma|pour|avec|prefere|aime|a)[\s.…:,]*$
  explicit: |
    ^(?:stp,? |s'il te plait,? |merci de |(?:peux-tu|tu peux) )*(?:(?:souviens|rappelle)[- ]toi|(?:souvenez|rappelez)[- ]vous|retiens|retenez|retenir|memorise[zr]?|note[zr]?(?= (?:que|qu'|bien|ca|pour|:)|:)|a (?:retenir|noter)|n?'?oublie[z]? pas(?! de| d')|garde[z]? (?:ca )?en (?:tete|memoire)|sache[z]?|pour (?:memoire|plus tard|la prochaine fois))(?: bien)?(?: ca| ceci)?(?: pour (?:plus tard|la suite|la prochaine fois))?(?: que\b| qu')?[\s:,-]*
  keep_this: |
    garde (?:ca|le) (?:sous le coude|pour la suite)
    a (?:retenir|garder|noter)|(?:retiens|garde|note|enregistre|sauvegarde|conserve)z?[- ](?:le|la|ca|ceci|ce \w+|cette \w+|cet \w+)(?: (?:en tete|en memoire|pour plus tard|quelque part|stp|bien))*\s*(?:[.!:,]|$)|pour (?:reference|memoire)
  presents: |
    (?:voici|voila|c'est) (?:notre|nos|comment (?:on|nous|je)|(?:le|la) \w+ qu(?:'on|e j'|e nous) ?utilis\w+)
    (?:doc|documentation|wiki|depot|repo|tableau de bord|site|blog|guide)[^.]{0,30} (?:est|se trouve) (?:sur|ici|a|la)
  task: |
    (?:ajoute|mets|note) (?:ca |le )?(?:a|dans|sur) (?:ma|la) (?:liste|to-? ?do)|^(?:j'ai )?promis a
    fai[st][- ]m'y penser
    ^(?:stp |(?:peux-tu|tu peux) )?(?:rappelle[z]?[- ]moi(?! (?:comment|ce qu|quel|pourquoi|qui|ou|le nom))|me rappeler d|fais[- ]moi penser|(?:n')?oublie pas d|(?:ne )?pas oublier|pense[r]? a|a faire ?:|to-? ?do|prochaine etape)\w*
    (?:je dois|il faut|faut|on doit) encore|il me reste a|date limite|deadline|echeance|a rendre
  dated_task: |
    je dois|(?:il )?faut que j\w*|on doit|nous devons|j'ai promis
  standing: |
    a chaque fois(?! que| qu'| la meme| ca )|^[^,]{0,40}, \w+[ -]moi toujours
    tout le temps|quand tu (?:parles|ecris|reponds|codes|me)
    desormais|dorenavant|a partir de maintenant|a l'avenir|par defaut|la prochaine fois|(?:a )?chaque fois que|quand je (?:te )?(?:dis|demande)|systematiquement|plus jamais|une fois pour toutes
    ^(?:stp |merci de )?(?:toujours(?! pas| la meme| rien| le meme)|jamais d\w*|ne (?:me |m')?\w+ (?:jamais|plus)|n'\w+ (?:jamais|plus)|arrete[z]? d\w*|evite[z]?|appelle[z]?[- ]moi|tutoie[- ]moi|vouvoie[z]?[- ]moi|[\w-]+(?: moi)? toujours (?:en|les?|la|des|une?|avec))|tu peux me tutoyer
  passing: |
    humeur|m'ennuie|claquee?|il parait|pf+|la\W*$|mdr|en 1[0-8]\d\d
    ^oublie\b|<am> (?:\w+ )?(?:crevee?|fatiguee?)|ce \w+ que tu|vien[st] de (?:\w+ ){1,3}(?:mon|ma|le|la) (?:verre|cafe|onglet|page)|mon (?:onglet|ecran|script|code)
    <je>(?:hesite|aurais|serais|attendais|reformule|prends l[ae] \w+(?:ier|iere|ieme))|tes|ta reponse
    <je>(?:le |te |vous |me |m'en |en )?(?:pense|crois|vois|comprends?|comprend|capte|pige|suppose|imagine|espere|sais(?! (?:faire|coder|\w+er\b))|dis|disais|voulais|pensais|croyais|remercie|reviens|teste|regarde ca|verifie|doute|arrive (?:pas|plus|toujours)|obtiens|trouve (?:pas|ca|que)|confirme|valide|seche|bloque|galere|rappelle|souviens|excuse|attends|veux dire|veux bien|recommence|reessaie|parl(?:e|ais) d[eu])
    <am> <adverbs>(?:sure?|perdue?|bloquee?|coincee?|desolee?|d'accord|la|de retour|prete?|contente?|curieu(?:x|se)|fatiguee?|confuse?|ravie?|preneu\w+|convaincue?|en train d'essayer|surprise?|larguee?)
    <je>ai <adverbs>(?:rien |tout |mal )?(?:compris|essaye|teste|oublie|dit|demande|colle|copie|clique|relance|lance|verifie|vu|lu|entendu|fini$|trouve$|l'impression|du mal a (?:comprendre|suivre)|aucune idee|(?:une?|la meme|le meme) (?:petite? |autre )?(?:question|erreur|souci|probleme|bug|doute|idee|liste|fichier|fonction|tableau|faute|resultat)|fait une (?:erreur|faute)|faim|sommeil|hate)
    je vais (?:bien|essayer|tester|voir|regarder|verifier|reflechir|faire ca|te|y)|je me suis (?:trompee?|mal)
    <je>\w+ <adverbs>(?:ca|cela|ceci|cette (?:version|idee|reponse|option)|ton|ta|tes|votre|ce que tu|(?:la|le) (?:premier|premiere|deuxieme|second|seconde|dernier|derniere))
    ^(?:ma (?:question|faute|requete|fonction|premiere demande)|mon (?:code|script|erreur|programme|build|test))
    ^(?:ca|cela|ceci|c'?est(?! (?:moi|decide|\w+ qui))|ce|tu|vous|ton|ta|t'|on (?:continue|verra|y va|reprend|dirait|essaie|passe a la suite))
    laisse tomber|cette fois|une seconde|deux secondes|peut-etre|erreur|exception|plante|(?:marche|fonctionne) (?:toujours )?(?:pas|plus)|ligne \d+
  fleeting: |
    a plus(?: tard)?\W*$|a toute?(?: a l'heure)?\W*$|a demain|a bientot|bonne (?:nuit|soiree|journee)|je (?:te|vous) laisse|je (?:file|pars manger|me sauve|dois y aller)|faisons vite|(?:suis|en|le) (?:presse|retard)\W*$|excuses
    (?<!je )m'(?:appelle|attend)|(?:arrive|sonne|aboie|pleure|rame|charge|debarque)(?=\W*$|,)|va (?:s'eteindre|couper|lacher)|a (?:encore |re)?(?:saute|coupe|lache|plante|rame|bugue)|a (?:prendre|attraper)
    vien[st] d(?:e |')(?:me |m'|te )?(?:poser|rentrer|arriver|voir|lire|manger|demander|dire|reveiller|appeler|envoyer|recevoir ton|sortir de reunion)|tout (?:de suite|a l'heure)|a l'instant|en route|pour l'instant|depuis ce matin
    a l'ecran|de mon cote|ca (?:s'ouvre|s'affiche|marche|suffit|passe|avance|charge)|etape \w+|paragraphes?|phrases?|fichiers?|onglets?|fenetres?|connexion|wi-?fi|batterie|questions?|(?:la|ta) reponse|resultats?|un exercice|devoirs|capture|piece jointe
    (?:mon|ma|mes) (?:cerveau|tete|yeux|doigts?|cafe|tour)|craquer|peter un cable|tourne en rond
    ^(?:une?|la plupart|certains?) (?!.*\b(?:je|j'|mon|ma|mes|moi|notre|nous|chez|maison|depuis)\b).*(?:par|tous les) (?:jour|an)s?|^(?:les gens|tout le monde|le soleil|la (?:terre|lune))
  momentary: |
    en train de|(?:s'est|se sont|me suis) \w+|m'(?:a|ont) \w+|j'ai peur que|tout seul|\w{3,}(?:era|dra)\W*$|coupure|deserte?
    (?:j'?ai|on a|(?<!y )a|ont|m'a|t'a) <adverbs>(?:mal )?(?:eu|pris|mis|fait|dit|recu|perdu|ouvert|dormi|\w{3,}e(?= (?:un|une|le|la|les|l'|sur|de|mon|ma)\b|\W*$))|(?:est|sont) (?:encore )?(?:arrive|tombe|parti|passe|revenu|rentre)e?s?
    (?:<am>|on est) (?:dans l[ea]|en reunion|a (?:toi|vous)|au telephone)|un peu|trop de|bizarre|me demande de|s'impatiente|ca (?:fait|capte) (?:pas|mal)
    (?:est|sont) <adverbs>(?:lente?|hs|down|vide|prete?|en panne|en retard|introuvable|injoignable|indisponible|bloquee?|de \w+ humeur)s?
  enduring: |
    toujours|jamais|souvent|chaque|tous les|toutes les|depuis|ans?|annees?|mois|enfance|quand j'etais
    (?:achet|adopt|demenag|emmenag|diplom|mari|divorc|fianc|embauch|licenci|commenc|quitt|fond|publi|gagn|etudi|travaill|jou|visit|voyag|herit|sign|lou|trouv|arret|rencontr)ee?s?|vendu|obtenu|appris|vecu|grandi|construit|decedee?|morte?|nouve(?:au|l|lle) (?!conversation|onglet)\w+
    ecole|fac|universite|diplome|metier|maison|appart\w*|voiture|enfants?|s'appelle\w*
  no_order: |
    (?:on verra|ce sera pour|peut-etre|^a) (?:ca )?la prochaine fois|^toujours (?:pareil|aussi|un plaisir)|^jamais (?:vu|entendu)
  preference: |
    ^plutot \w+ que|je penche pour (?!ca\b|l[ea] (?:premi|deuxi|second|derni))\w+
    hors de question|c'est non\b|(?:ca|ne) me di(?:t|sent) rien|et rien d'autre|me rend(?:ent)? (?:fou|folle|dingue|malade)|me donnent (?:de l'|des |mal )\w*|(?:le|la|les) \w+ (?:ne )?passe(?:nt)? pas du tout|^(?:aucune?|pas de) \w+ (?:apres|avant) \d+ ?h
    je boycotte|m'empeche de dormir|me (?:file|donne) (?:de l'|des |mal )\w*
    (?:tres peu|pas de \w+) pour moi|phobie
    ^phobie d\w+
    (?:<je>|<we>)(?:prefer|aim|ador|detest|evit|apprec[i]|privilegi|refus|kiff|raffol)(?:e|ons)|<je>(?:supporte|hais|ai horreur|ai une preference|ai peur d\w+|tiens a)
    (?:je ne |je n'|je |j')(?:mange|bois|prends|porte|utilise|lis|regarde|achete|ecoute|fume|conduis|veux) (?:pas|plus|jamais|que|qu'|toujours|uniquement|seulement)
    <my> (?:[\w-]+ ){0,3}(?:prefere|favori)\w*|pas mon truc|ma passion|(?<!je )m'(?:enerve|agace|insupporte|ennuie)\w*|me (?:saoule|gonfle|degoute)\w*
    (?:<am> |^)<adverbs>(?:une? )?(?:grande? |grosse? )?(?:fan|vegan\w*|vegetarien\w*|vegetalien\w*|passionnee?|amat(?:eur|rice)|adepte|accro|du matin|du soir)
    ^(?:prefere|deteste|adore|aime pas|horreur d\w+|supporte pas|jamais de)
  identity: |
    <am> en (?:cd[di]|interim|alternance|stage|couple)|^en couple avec|<je>ai pas (?:d'enfants?|le permis|de voiture)
    ^(?:\w+ )?(?:arrivee?|installee?) a \w+|^grandi|sommeil leger|je fais (?:une?|des) (?:master|these|doctorat|licence|formation|etudes)
    ^\w+ d'origine|^(?:le )?vertige|^sous (?:anti\w+|insuline|traitement)|je (?:fais|mesure) 1 ?m ?\d\d|^\w+ operee?s?|je (?:chausse|pese)
    ^(?:arrete|sobre|en reconversion)\b
    ^(?:originaire|pacsee?|mariee?|divorcee?|etudiante?|retraitee?|en (?:l[123]|m[12]|these))\b|^sous \w+ (?:a vie|depuis)|garde alternee
    ^(?:jhabite|jvis|jbosse|dyslexique|sourde?|gauchere?|daltonien\w*|enceinte|vegetarien\w*|groupe sanguin|en alternance|a la retraite)
    je m'?appelle|moi,? c'?est|<my> (?:nom|prenom|anniversaire|adresse|e-?mail|mail|numero|telephone|groupe sanguin|fuseau\w*|langue maternelle|metier)[^.]{0,20}(?:est|:)
    (?:<je>|<we>)(?:habite|habitons|vis|vit|vivons|reside|(?:travaille|bosse) (?:chez|comme|pour|dans|a|en|de nuit)|viens d[eu] (?!\w+(?:er|ir|re)\b)\w+|ai grandi|ai \d+ ans|enseigne|etudie|dirige|tiens une?|(?:ai|a|avons) demenage)
    <am> <adverbs>(?:nee?|originaire|basee?|mariee?|celibataire|divorcee?|veu(?:f|ve)|retraitee?|a la retraite|enceinte|gauch\w+|daltonien\w*|sourde?|dyslexique|musulman\w*|jui(?:f|ve)|freelance|dev|prof\w*|medecin|avocate?|architecte|etudiante?|une? (?!peu)\w+|\w+(?:eur|euse|iste|ien|ienne|ier|iere|trice|logue))
    ^en tant qu[^,]{3,40}, j
    (?:je|j'|suis|mon|ma|^)[^.?]{0,40}(?:allergi\w+|intoleran\w+|diabet\w+|asthm\w+|coeliaque|migraines|tdah|arthrose|diagnostiqu\w+|sous traitement|hypertension|chronique|fauteuil roulant|epilep\w+)
  relationship: |
    <my> (?:\w+ )?<kin>,? (?:\w+,? ){0,2}(?:est|sont|a|ont|s'appelle\w*|habite\w*|vit|travaille|bosse|aime|adore|deteste|prefere|c'est|fait|ne)
    (?:est|sont) <my> (?:\w+[ -])?<kin>|(?:j'ai|on a|nous avons) \w+ (?:\w+ )?<kin>(?! qui (?:veut|voudrait|demande|aimerait|cherche))
  entity: |
    <my> (?:\w+ )?(?:<pet>|boite|entreprise|societe|equipe|appli\w*|produit|projet|voiture|ordi\w*|serveur),? (?:\w+,? )?(?:est|a|tourne|utilise|c'est)|(?:j'ai|on a|nous avons) \w+ (?:\w+ )?<pet>|s'appelle(?:nt)?|se nomme|nom de code
  decision: |
    ^(?:decide|choisi) d\w*
    ^(?:decide|acte|tranche|valide) (?:en|ce|hier|avec)
    (?:j'ai|on a|nous avons|equipe a) <adverbs>(?:decide|choisi|opte|tranche|retenu|adopte|migre|abandonne|convenu|acte|valide)|(?:on est|nous sommes|je suis) passee?s? (?:a|sur|de|chez|au)
    c'?est (?:decide|acte|tranche)|^decision|(?:on|je) (?:part|pars|reste) sur(?! (?:ca\b|l[ea] (?:premi|deuxi|second|derni)))|on (?:garde|abandonne|passe (?:a|sur)|va utiliser|utilisera)|nous (?:utiliserons|allons utiliser|partons sur)
  skill: |
    je me debrouille en
    ^sais pas (?:nager|conduire|cuisiner|coder|skier)|lu,? (?:et )?(?:ecrit|parle)|^\w+ (?:mois|ans) d(?:e |')\w+ (?:au compteur|derriere)
    ans d[e'].{1,20}derriere moi
    <je>(?:parle (?!d[eu])|maitrise|sais \w+(?:er|ir|re)\b|code en|programme en|joue d[eu]|apprends|debute|connais (?:bien|rien|pas bien))\w*|couramment|bilingue|ans d'experience|certifiee?
    (?:<am> |^)<adverbs>(?:debutante?|experte?|nul(?:le)? en|bon(?:ne)? en|forte? en|a l'aise|novice)|jamais (?:fait|touche|utilise) d?\w+
  event: |
    (?:<my>|une?|le|la|l'|j'ai|^) ?(?:\w+ )?(?:rendez-vous|rdv|vol|mariage|entretien|examen|operation|voyage|vacances|conference|reunion|lancement|anniversaire|fete|concert|marathon|demo|soutenance)|je me (?:marie|suis mariee?)
  context: |
    ^prepare\b
    (?:<je>|<we>)(?:(?:travaille|bosse|travaillons) sur|prepare|construis|developpe|renove|economise|m'entraine)|<am> en (?:conge|vacances|deplacement|arret|teletravail|plein\w*)|en ce moment|ces (?:temps|jours)-ci|cette semaine|ce mois-ci|actuellement
  fact: |
    <je>(?:vais|joue|fais|cours|travaille) plus (?:a|au|de|du|chez|en)
    (?:<je>|<we>)(?:utilis|deploi|deploy|heberg|stock|roul)(?:e|ons)|(?:<je>|<we>)(?!ai\b|a\b)\w+ (?:toujours|jamais)|j'ai arrete
    <my> (?:[\w-]+ ){1,3}(?:tourne|utilise|est (?:sur|heberge\w*|ecrite?))
  personal: |
    je|j'\w*|jai|jsuis|chui?s?|on|nous|<my>|chez moi
    ^(?:viens de|suis|ai|pas de|plus de|nee? (?:a|en|le))
  impersonal: |
    (?:repousse|decale|avance|ramene|reporte)e?s? (?:a|au) (?:\d\w*|<weekday>)
    ^\w+ (?:s'occupe|se charge) d\w+|avant le \d+ du mois|^toute la doc\w*|^(?:machine|ordi\w*|navigateur|editeur) principale?
    ^c'(?:est )?\w+ qui (?:valide|gere|decide|s'occupe)|^(?:le|la|les) (?:\w+ ){1,2}s'appelle
    ^(?:le |la |les |l'|tous les |toutes les |chaque )?(?:[\w./'-]+ ){1,6}(?:est|sont|c'est|tournent?|tourne|utilisent?|utilise|doit|doivent|se fait|se font|expire|commence|ferme|ouvre|gere|s'occupe|passent?|passe|coute|a lieu|ecoute) .*(?:\d|toujours|jamais|chaque|tous les|uniquement|<weekday>s?|prod|production|staging|preprod|equipe|projet|depot|branche|serveur|base|bureau|client)
    ^(?:le |la |les |l')?(?:[\w-]+ ){0,3}(?:prod|preprod|staging|equipe|projet|depot|repo|back|front|serveur|base|bureau|client|api|ci|budget|appli)s? (?:[\w'-]+ ){0,3}(?:est|sont|tourne|utilise|doit|c'est)
    , toujours
  lasting: |
    loyer|teletravail|^(?:roule|inscrite?|abonnee?|prepare)\b
    toujours(?! pas| rien| l[ea] meme)|jamais(?! (?:parle|dit|demande))|souvent|d'habitude|en general|chaque|tous les|toutes les|le (?:<weekday>|matin|soir|week-?end)|depuis|jusqu'\w+|a vie|par (?:jour|semaine|mois|an)|\w+ ans|uniquement|obligatoire|interdit|dans ce (?:projet|depot|repo)
    <kin>|<pet>|<life>
  stative: |
    <my>|<am>|(?:j'?ai|on a|nous avons) (?:une?|deux|trois|quatre|des|\d+|achete|adopte|commence|eu|ete|obtenu|vendu|signe|perdu|gagne|visite|passe)|^suis|on est|je (?:fai[st] (?:du|de la|de l'|des|partie)|joue|vais (?:a|au|en|chez)|pars|cours|collectionne|conduis|possede|porte|compte|gere|m'occupe|touche|gagne|paie|dors|me leve|viens d\w+)
  profile: |
    (?:<my>|deux|trois) (?:\w+ )?(?:<kin>|<pet>|n\+1)|^<trade>|depuis \w+ (?:ans|mois)|hernie|apnee|eczema|acouphenes|\w+ite chronique|reconversion|niveau [a-c][12]|chez (?:nous|moi)|a la maison
    ^(?:notre|nos|mes) \w+ (?:c'est|est|sont)|^ancien(?:ne)? \w+|^on (?:eleve|vend|fabrique|produit|tient)
  quantity: |
    quel age|combien .*(?:total|reste|en tout)
  preference_heading: |
    preferences?
  lesson_heading: |
    lecons?
