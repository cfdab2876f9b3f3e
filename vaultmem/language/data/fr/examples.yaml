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
