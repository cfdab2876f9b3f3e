# What a sentence may start with that is no name, in any of its forms
ordinary_words: >
  accès achat adresse aime ancien anniversaire après attention aucun avant avis base besoin bon branche budget bug cache cause chaque choix client clé
  code commande compte contrat cours date depuis dernier deux document domaine donnée dossier défaut délai dépôt désormais enfant envoi erreur essai
  export facture fais famille fichier fin grand gratuit groupe habite heure image import interdit jamais jour lancement langue lien ligne limite liste
  livraison local loyer mail maintenant message mets mise mois mot nom note nouveau nouvelle numéro objectif outil page pense petit photo port premier
  prends prix problème prochain prod projet préfère public raison rappel rapport rendez repas reste retard règle réponds réponse réseau réunion
  sauvegarde secret semaine serveur service seul sinon site taille tarif temps test texte ticket toujours travail travaille tâche utilisateur
  utilisatrice utilise vacances version veut voyage école écris équipe
large_numbers: {seize: 16, vingt: 20, trente: 30, quarante: 40, cinquante: 50, soixante: 60, cent: 100, mille: 1000}
cues:
  any_count: |
    <count>
  exact_count: |
    deux|trois|quatre|cinq|six|sept|huit|dix|onze|douze|treize|quatorze|quinze
  ordinary_ending: |
    ^\w{3,}(?:er|ez|ir|ant|ment|tions?|sions?|ances?|ences?|ages?|ites?)$|^\w{2,}(?:[dtv]re|[iu]re|aire|oire)$
