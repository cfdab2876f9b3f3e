# French. docs/languages.md explains each entry.
# Patterns match lower-case text without accents. <name> stands for a list; ~ in a list is a space.
spaced: true
stemmer: french
letters: '[àâçéèêëîïôùûœ]|\b(?:utilise|habite|aime|mange|travaille|bosse|prend|fait|garde|reste)s?\b'
# People leave out the apostrophe after these.
elisions: j l c d s n m t qu
leftover_endings: e+s?
abbreviations: m mme mlle dr ex env cf av
month_names: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
stopwords: >
  a ai alors as au aussi aux avais avait avec avez avoir avons c ca ce cela ces cet cette chez combien comme comment d
  dans de des deja donc dont du elle elles en es est et etaient etais etait etes etre eu eux il ils j je l la le les leur
  leurs lui m ma mais me mes moi mon n ne ni non nos notre nous on ont ou par pas peu peut peux plus pour pourquoi pouvez
  qu quand que quel quelle quelles quels qui quoi s sa se ses si soit sommes son sont stp suis sur svp t ta te tes toi ton
  tous tout toute toutes tres tu un une vos votre vous y
weak_words: dis dit dire sais souviens rappelle parle demande pense veux faut donne genre type chose fait faire aide
irregular: >
  aller/vais/va/allons/vont faire/fais/fait/faisons/font boire/bois/boit/bu/buvons vivre/vis/vit/vecu/vivons
  prendre/prends/prend/pris/prenons lire/lis/lit/lu devoir/dois/doit/devons vouloir/veux/veut/voulu
  travail/travaux/boulot/taf travailler/bosse/bosser
same_as:
  aime: \badore\b
labels:
  wrong: Dit à tort
  right: Correct
  when: S'applique à
  options: Options
  reason: Raison
  context: Contexte
  expected: Attendu
  outcome: Résultat
  success: Terminé
  failure: Échec
  did: Étapes
  problem: Problème
  fix: Solution
  reuse: À réutiliser
  outputs: Livrables
  tools: Outils en échec
  interest: Intérêt durable
  offer: "Si vous voulez, nous pourrions reprendre : {}"
  ask_goal: "Que doit donner au juste « {} » ?"
  ask_constraints: "Y a-t-il des limites pour « {} » : délai, budget, outils ?"
  ask_done: "Quand « {} » sera-t-il terminé ?"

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
  paste: |
    ^(?:(?:peux-tu|tu peux|pouvez-vous|merci de) )?(?:me )?(?:tradui\w+|reformul\w+|resum\w+|reecri\w+|relis|relire)
    (?:corrig|verifi|amelior|analys|class|repond|continu|complet|rend|raccourci)\w*[^.!?:\n]{0,70}:(?=\s)
    voici (?:le|la|les|un|une|son|sa|ce)[^.!?:\n]{0,50}:(?=\s)
    (?:ecrit|dit|envoye(?: ca)?|message|mail|avis|citation|paroles|exemple|texte|phrase) ?:(?=\s)
    (?:texte|phrase|message|passage|liste)s? (?:suivante?s?|ci-dessous)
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
  future: |
    vais|va|allons|\w+(?:rai|ra|rons|ront)|dois|doit|faut|rappelle|avant|d'ici|pars|j'ai (?:une?|rendez-vous|rdv)|est|a lieu|pense
  past: |
    (?:ai|a|avons|ont) (?!une?\b)\w+(?:e|i|u|is|it)|(?:suis|sommes) (?:alle|parti|venu|rentre|arrive|ne)\w*|etai[st]|avai[st]|il y a|depuis
  recurring: |
    (?:<month>|<weekday>)$
  habit: |
    chaque|tous les|le <weekday>(?! (?:prochain|dernier|\d))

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

  filler: |
    vraiment|en fait|franchement|absolument|bien sur|comme je (?:l'ai dit|disais)|au fait|beaucoup|bien|encore|ne|n'
  negation: |
    pas|jamais|plus|aucune?|sans|rien|ni
  number: |
    deux|trois|quatre|cinq|six|sept|huit|neuf|dix
  marker: |
    avant|apres|sous|contre|avec|peu|moins|trop|sauf|seulement|uniquement|evit\w*|arret\w*|cess\w*|interdi\w*|rarement|au lieu
    il|elle|ils|elles|son|sa|ses|ton|ta|etai[st]|avai[st]|ou|tous|toutes
  advice: |
    recommand\w*|sugg[e]r\w*|suggestions?|conseil\w*|idees?|propose\w*|(?:dois|devrais|puis)-je|je (?:peux|pourrais|cherche)|pour (?:moi|nous|ce soir)|aide[z]?-moi|meilleure?s?|organise\w*|reserve\w*|choisi\w*|recette
  tells_time: |
    hier|aujourd'hui|demain|il y a \w+ <unit>|dernier|derniere|prochaine?|<weekday>|<month>|(?:19|20)\d\d|recemment|depuis
  asks_time: |
    quand|combien de (?:temps|jours)|quel(?:le)? (?:annee|mois|jour|date|heure)
  first_person: |
    je|j'\w*|<my>|nous
  own_life: |
    <my>|(?:ai|avais|suis|etais)-je|j'ai|on a|tu m'as
  asks_assistant: |
    (?:tu|vous) (?:m'|nous )?(?:as|avais|avez|aviez) (?:dit|donne|ecrit|parle|suggere|recommande|conseille|propose|explique|mentionne)
    (?:ta|votre) (?:suggestion|recommandation|reponse)|notre (?:derniere|precedente) (?:conversation|discussion)|on (?:a|avait) (?:parle|discute)
  third_person: |
    (?<!s')il(?! y a| faut)|elle|ils|elles|lui|son|sa|ses|leurs?
  conjunction: |
    et|mais|parce que|car
  listed: |
    et|ou|ni|ainsi qu\w*
  two_claims: |
    (?:[,;]? (?:et|mais)|[,;]) (?=(?:je|j|nous|on|il|elle|ils|elles|mon|ma|mes|son|sa)\b)
  changed: |
    portee?s? a|(?:ramen|relev|deplac|allong|prolong|divis|doubl|regl|revis|detron|nomm|reorient|reintrodui|opt|echang|modifi|revaloris)(?:ee?s?|te?s?)|(?:remplace|succede|reprend|demenage)(?:nt)?|migration|(?:suis|est) (?:re)?mise?s? (?:a|au|aux)|elue?s?|raccourcie?s?|descendue?s?|revenue?s?
    rebaptisee?s?|repoussee?s?|reduite?s?|transferee?s?|vient d\w*|a partir d\w*
    maintenant|desormais|dorenavant|a present|finalement|ca y est|pour de bon|au lieu d\w*|a la place|plutot|devenue?s?|de nouveau|a nouveau|nouve(?:au|l|lle)|depuis
    (?:demenag|emmenag|chang|pass|migr|bascul|decal|report|renomm|augment|baiss|remplac|install|rachet|sign|tomb|mont|avanc|mut|troqu|commenc)ee?s?|repris|rejoint|promue?|viens d\w*
  switched: |
    pass[e]\w*|migr\w+|bascul\w+|chang\w+|remplac\w+|reecri\w+|lache\w*|abandonn\w+|a la place
  ceased: |
    (?:termin|annul|ferm|clotur|supprim|desinstall|desabonn|raccroch|stopp|vir|revend|renonc|liquid|coup|largu|plaqu|sold|debranch|retir)(?:ee?s?|u|ue|us)|vendue?s?|rendu (?:mon|ma|mes|le|la|les)|dissou\w+|decedee?|est morte?|laisse tomber|mis fin|est partie?|finie?s?
    termine|annule|ferme|cesse
    (?:ne|n')(?= ?(?:\w+ ){1,2}plus)|plus d(?:e|u)|plus besoin|arrete\w*|quitte\w*|lache|vendu|resilie|abandonne|jete|fini|enleve|demissionne|retraite|rembourse|separee?s?|rompu
  unchanged: |
    toujours|failli|on garde|je garde|comme avant|ca fait|rappel
  additive: |
    aussi|egalement|en plus|un autre|une autre|une? (?:deuxieme|seconde?)|secondaire|a cote|en parallele|de vacances|benevol\w*
  bygone: |
    ^avant|avant,|petite?,|autrefois|quand j'etais|j'etais|grandi|suis nee?|a l'epoque|il y a \w+ ans|ancien(?:ne)?|en (?:19\d\d|20[01]\d)
  temporary: |
    cette semaine|ce (?:week-end|soir|matin)|aujourd'hui|hier|demain|(?:en|les) vacances|en deplacement|de passage|quelques jours|emprunte
  wish: |
    voudrais|aimerais|veux|envie d\w*|reve|envisage|songe|peut-etre|un jour
  taste: |
    aime|adore|deteste|prefere|raffole|supporte|horreur|fan|terrifie|degoute|marre
  distaste: |
    deteste|horreur|terrifie|degoute|marre
  light: |
    utilis\w+|sers|vais|va|fais|fait|toujours|chaque|equipe|decide|choisi|actuellement|prends|prendre|prevue?|lieu
  amount: |
    (?<![a-z\d])\d+(?:[.,: h]+\d+)*h?|[a-c][12]|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|quinze|vingt
  copula: |
    c'est|est|sont|s'appelle|tourne sur|ecoute sur|a lieu|coute|utilise
  someone: |
    (?:<my>|la|le) (?:\w+ )??(<kin>|<pet>)|(il(?! y a| faut)|elle|ils|elles)
  named_someone: |
    \w+ (?:\w+ )??(?:habite|vit|travaille|aime|adore|deteste|gere|s'occupe|dirige|a (?:demenage|repris|change|quitte)|vient)
  one_of_many: |
    amie?|collegue|voisine?|soeur|frere|fils|fille|cousine?|tante|oncle|niece|neveu|cliente?|objectif|<pet>
  rather: |
    prefere .* (?:a|au|aux|plutot qu\w*)
  household: |
    ^\w+ (?:\w+ )?(?:famille|<kin>)
  only_one: |
    preferee?s?|favorit?e?s?|par defaut|principale?
  numbered: |
    (?:[a-z'-]+ ){1,3}\d+(?= [a-z])
  left_behind: |
    (?:au lieu|a la place) d(?:e |u |')(\w+)|(?:passe|migre|bascule)\w* d(?:e |u |')(\w+) (?:a|vers|au)|remplace (?:l[ea] )?(\w+) par
  asks_corrections: |
    (?:j'ai|je t'ai|je t'avais|j'avais|ai-je) corrigee?s?|mes corrections?|ma correction|tes erreurs|tu t'(?:es|etais) trompee?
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
  preference_heading: |
    preferences?
  moral: |
    il (?:faut toujours|ne faut jamais)
    la prochaine fois|desormais|dorenavant|a l'avenir|^(?:lecon|morale|astuce|a retenir|regle|conseil)[\w ]{0,12}:|mieux vaut|il vaut mieux|systematiquement|a refaire a chaque|inutile de
    (?:^|(?<=[,;:] )|(?<=donc ))(?:toujours \w+(?:er|ir|re)|ne (?:pas|jamais|plus) (?:se |s')?\w+(?:er|ir|re)|pense[rz]? a|evite[rz]|veille[rz] a|attention a|plus jamais)
  may_advise: |
    faut|doi(?:t|vent)|devrai\w+|il suffit|merite|autant|plutot|sinon|chaque|evite\w*|mieux|(?:est|sont) a \w+(?:er|ir|re)
    ^(?:si|quand|avant|pour|en cas)\b[^,]*,|(?:^|(?<=[,;:] )|(?<=donc ))(?!premier|dernier|dossier|fichier|notre|votre|autre|quatre|entre|hier)\w{2,}(?:er|ir|[dtiu]re)
  one_off: |
    demain|ce (?:soir|matin)|aujourd'hui|hier|la semaine prochaine|merci de|pour l'instant|(?:avant|d'ici) <weekday>|ce sera|sera le|que je
    la prochaine fois,? (?:sera|est|aura lieu|tombe|c'est (?:le|en|<weekday>))|(?:je|on) (?:ne )?sai[st] pas|aucune idee
  reason: |
    parce qu\w*|car|sinon|comme ca|vu qu\w*|pour qu\w*|afin
  modal: |
    toujours|il faut|pense[rz]? a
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
    reste(?:nt|ra)? a|il (?:\w+ )?reste|pas encore|en attente|encore a|manque encore|je ne peux pas acceder
  yes_or_no: |
    ^(?:est-ce qu\w*|faut-il|doit-on|peut-on|dois-je|on \w+)
  yes_no: |
    ^(?:oui|non|ouais|ok|d'accord|bien sur|volontiers|vas-y|si|pas|surtout pas)
  recipient: |
    (?:a|pour|avec) (\w+)
  lesson_heading: |
    lecons?
  off_the_record: |
    (?:^|(?<=[.!?,] ))(?:entre nous,|en off\b|ne (?:retiens|note|garde|memorise|enregistre) pas (?:ca|ceci|cela))
  unreal: |
    failli|presque|reve que|en (?:19\d\d|200\d|201\d)|quand j'etais|il y a \w+ ans|oublie
  restricted: |
    (?:apres|avant) \d\w*|en semaine|au travail|viande rouge|sauf|pendant|quand je
  definite: |
    ^(?:<my>|le|la|les|l)\b

dates:
  - {match: 'apres[- ]demain', unit: day, step: 2}
  - {match: 'avant[- ]hier', unit: day, step: -2}
  - {match: 'demain', unit: day, step: 1}
  - {match: 'hier', unit: day, step: -1}
  - {match: "aujourd'?hui|ce (?:matin|soir|midi)|cet apres-midi", unit: day}
  - {match: 'il y a (?P<count>\d{1,3}|<count>) (?P<unit><unit>)', step: -1}
  - {match: "(?:dans|d'ici) (?P<count>\\d{1,3}|<count>) (?P<unit><unit>)", step: 1}
  - {match: '(?:<weekday> )?(?P<day>\d\d?)(?:er)? (?P<month><month>)(?: (?P<year>\d{4}))?'}
  - {match: '(?P<month><month>) (?P<year>\d{4})'}
  - {match: '(?P<weekday><weekday>) (?:dernier|passe)', step: -1}
  - {match: '(?P<weekday><weekday>) prochain', step: 1}
  - {match: '(?P<weekday><weekday>) de la semaine prochaine', unit: week, step: 1}
  - {match: '(?P<weekday><weekday>)'}
  - {match: '(?P<month><month>) dernier', step: -1}
  - {match: '(?P<month><month>) prochain', step: 1}
  - {match: '(?:en|depuis|debut|fin|mois de) (?P<month><month>)'}
  - {match: 'week-?end (?:dernier|passe)', unit: weekend, step: -1}
  - {match: 'ce week-?end', unit: weekend}
  - {match: 'week-?end prochain', unit: weekend, step: 1}
  - {match: '(?P<unit>semaine|mois|an|annee) (?:dernier|derniere|passee?)', step: -1}
  - {match: '(?P<unit>semaine|mois|an|annee) prochaine?', step: 1}
  - {match: '(?:ce|cette) (?P<unit>semaine|mois|annee)(?:-ci)?'}
  - {match: 'en (?P<year>(?:19|20)\d\d)'}

speakers:
  user: utilisateur utilisatrice moi
  assistant: assistant assistante ia

topics:
  food: >
    nourriture manger repas dîner déjeuner goûter dessert recette cuisine cuisiner plat restaurant resto menu régime végan végane végétarien
    végétarienne viande bœuf porc poulet poisson lactose gluten noix cacahuète arachide œuf fromage épicé sucre fruit légume coriandre
    champignon pizza pâtes soupe salade gâteau casher halal faim
  drink: boire boisson café caféine vin bière alcool cocktail jus tisane
  health: santé allergie allergique médecin dentiste médicament symptôme douleur migraine diabète asthme traitement sommeil maladie
  fitness: sport exercice entraînement musculation yoga marathon natation randonnée tennis foot escalade
  travel: voyage voyager vol avion aéroport hôtel vacances itinéraire destination hublot croisière passeport séjour
  transport: voiture vélo tram bus métro trajet taxi conduire
  music: musique chanson album playlist concert jazz piano guitare chanteur
  film: film cinéma série documentaire télé
  books: livre roman auteur littérature poésie polar
  games: jeu jeux console
  code: code programmation python javascript typescript rust java sql git commit déployer déploiement api serveur docker npm pnpm dépôt
  work: travail emploi bureau réunion collègue patron salaire entretien client
  study: étudier études examen université thèse révision
  money: argent budget investir épargne banque prêt impôt assurance
  family: famille mari fils fille enfant mère père sœur frère bébé mariage
  pets: chien chat chiot chaton vétérinaire lapin
  home: appartement meuble jardin loyer déco
  clothes: vêtement tenue robe chemise chaussure veste laine cuir

examples:
  preference: |
    Les endroits bruyants, très peu pour moi.
    Rien ne vaut un bon thé vert le matin.
    Les longs mails m'épuisent.
  fact: |
    Le loyer tombe le trois du mois.
    Infirmière de nuit depuis neuf ans.
    La chorale, c'est le mardi soir.
    Les sauvegardes partent chaque nuit sur le second site.
  chatter: |
    Ça a l'air bien mieux comme ça.
    Merci beaucoup, c'est réglé.
    Toujours le même message d'erreur.
    Le deuxième paragraphe est trop long.
    Quelle journée, complètement crevé.
    Cinq idées de cadeau d'anniversaire.
    Je reviens dans deux minutes.

rewordings: |
  Mon cousin Léo est pilote. Il ne boit pas de café. => relationship: Mon cousin Léo est pilote. => preference: Léo ne boit pas de café.
  J'habite à Gand et je parle néerlandais. => fact: J'habite à Gand. => skill: Je parle néerlandais.
  (Nora est arrivée en mai.) Elle est ma responsable. => relationship: Nora est ma responsable.

slots:
  home: (?:habite|habitons|vis|vit|vivons|reside) (?:\w+ ){0,2}?(?:a|au|en|dans(?! une? ))|(?:demenage|emmenage)r? (?:a|au|en|pour)|installee?s? (?:a|au|en)
  address: (?:mon|notre) (?:nouvelle )?adresse(?! e?-?mail)
  "?work": (?:travaille|bosse) (?:\w+ )?(?:chez|pour|dans)|nouveau (?:poste|boulot|travail|job)|rejoint|employeur|chomage|demissionne|licenciee?|retraite|a mon compte|embauchee?|change de (?:boite|travail|boulot)
  employer: (?:travaille|bosse) (?:\w+ )?chez(?! moi)|^je suis chez(?= .*(?:maintenant|depuis|desormais))|mon employeur
  "?title": travaille comme|je suis (?:<trade>)|promue?|mon (?:poste|metier)|reconverti\w*
  contract: en cdd|cdi|en interim|en alternance|en stage
  name: appelle-moi|appelez-moi|je m'appelle
  age: j'ai \d\d ans
  marriage: fiancee?s|(?:suis|sommes|est) (?:fiancee?s?|mariee?s?|pacsee?s?|divorcee?s?)|divorcer
  partner: <my> (?:copine|copain|compagne|compagnon|femme|mari)|en couple|(?:me suis|on s'est|nous sommes) (?:marie|pacse|fiance)e?s?
  no partner: celibataire|separee?s|rompu
  children: (?:ai|avons|a) (?:pas d'|des )enfants?|<my> (?:fils|fille|bebe) est nee?
  expecting: enceinte
  no expecting: accouche|est nee?
  pets: pas d'anima(?:l|ux)|^<my> <pet>(?! n)|adopte une?
  smoking: fum(?:e|er)|cigarettes?|clopes?|vapote\w*|tabac|nicotine
  no smoking: non-fumeu\w+
  drinking: d'alcool|l'alcool
  meat: (?:de|la) viande(?! rouge)
  no meat: (?:suis|devenue?|est) (?:plus |pas )?(?:vegetarien(?:ne)?|vegane?)
  "?diet": vegane?|vegetarien(?:ne)?|flexitarien(?:ne)?
  licence: permis
  debt: (?:credit|pret) immobilier
  "?car": je (?:conduis|roule)|(?:ma|la|nouvelle|de) voiture
  "?phone": (?:mon|nouveau) (?:telephone|portable|smartphone)|iphone
  "?carrier": forfait|operateur|ma ligne
  "?commute": (?:au (?:travail|boulot|bureau)) (?:en|a)|trajets?
  "?bank": ma banque|de banque
  "?school": creche|nounou|maternelle|(?:au|en) (?:college|lycee|cp|ce[12]|cm[12]|sixieme|seconde)
  "?studies": en (?:licence|master|these|bts|prepa)|la fac|etudi\w+|diplomee?
  student: (?:suis|^)\s?(?:etudiante?|en (?:licence|master|these|bts|prepa))
  no student: (?:ai|^)\s?(?:fini|termine|arrete) (?:mes etudes|mon master|ma licence|ma these|la fac)|suis diplomee?|ai (?:eu|obtenu) mon diplome
  company: (?:emmenage|installee?) (?:chez moi|avec moi|ensemble)|ai emmenage avec
  no company: (?:je vis|j'habite) (?:toute? )?seule?
  weight: je pese|mon poids est|suis (?:descendue?|montee?) a \d+ ?(?:kg|kilos)
  housemates: (?:vis|vit|habite) (?:seule?|avec)|coloc\w*
  "?tenure": locataire|proprietaire|r?achete (?:l'|un |une |notre )(?:appart\w*|maison)
  hours: temps (?:plein|partiel)|mi-temps|a \d0 ?%
  "?workplace": teletravail|presentiel
  address form: vouvo[iy]\w+|tuto[iy]\w+
  reply language: (?:reponds|repondez|parle)(?:-moi)? (?:\w+ ){0,2}en (?:anglais|francais|chinois|espagnol|allemand)
  time zone: fuseau
  salary: salaire|je gagne
  manager: <my> (?:nouve\w+ )?(?:chef(?:fe)?|manager|responsable),? (?:est|c'est|s'appelle)
  role: gere|s'occupe|dirige|responsable d\w|repris

other_sorts:
  home: (?:habite|habitons|vis|vit|vivons|reside) (?:en|aux?|dans)

cases:
  day: <weekday>s?(?!.*(?:au lieu|decal|desormais|maintenant))|week-ends?
  time of day: matin|midi|apres-midi|soir|nuit
  season: printemps|(?<=l')ete|(?<=en )ete|automne|hiver
  sphere: pro|perso|professionnel|personnel
  order: premiere?|troisieme|ainee?|cadet(?:te)?
  stage: staging|preprod|prod(?:uction)?|dev|test|frontend|backend
