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
  works: "Ici, lancer `{worked}` ; `{failed}` a échoué."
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

cues:
  future: |
    vais|va|allons|\w+(?:rai|ra|rons|ront)|dois|doit|faut|rappelle|avant|d'ici|pars|j'ai (?:une?|rendez-vous|rdv)|est|a lieu|pense
  past: |
    (?:ai|a|avons|ont) (?!une?\b)\w+(?:e|i|u|is|it)|(?:suis|sommes) (?:alle|parti|venu|rentre|arrive|ne)\w*|etai[st]|avai[st]|il y a|depuis
  recurring: |
    (?:<month>|<weekday>)$
  habit: |
    chaque|tous les|le <weekday>(?! (?:prochain|dernier|\d))
  since: |
    depuis\s+(?:le\s+)?
  filler: |
    vraiment|en fait|franchement|absolument|bien sur|comme je (?:l'ai dit|disais)|au fait|beaucoup|bien|encore|ne|n'
  negation: |
    pas|jamais|plus|aucune?|sans|rien|ni
  number: |
    deux|trois|quatre|cinq|six|sept|huit|neuf|dix
  marker: |
    avant|apres|sous|contre|avec|peu|moins|trop|sauf|seulement|uniquement|evit\w*|arret\w*|cess\w*|interdi\w*|rarement|au lieu
    il|elle|ils|elles|son|sa|ses|ton|ta|etai[st]|avai[st]|ou|tous|toutes
  third_person: |
    (?<!s')il(?! y a| faut)|elle|ils|elles|lui|son|sa|ses|leurs?
  two_claims: |
    (?:[,;]? (?:et|mais)|[,;]) (?=(?:je|j|nous|on|il|elle|ils|elles|mon|ma|mes|son|sa)\b)
