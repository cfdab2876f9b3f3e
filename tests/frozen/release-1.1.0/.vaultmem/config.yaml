format: 1
timezone: Europe/Paris
