# For the embedding model, when no cue tells the mode.
modes:
  creative: |
    Let us dream up something nobody has made before.
    The opening scene might be told backwards, by a ghost.
    Throw some odd directions at me for the cover.
    I am toying with a new flavour for the menu.
  execution: |
    Do the next item on the list.
    Put these figures in the sheet and send it.
    That part is finished, on to the remaining ones.
    Apply the change and run it again.
  exploration: |
    What is the reason that this happens in nature?
    I would like to understand how the two approaches relate.
    I had no idea, tell me where that comes from.
    Give me an introduction to the subject.
  recovery: |
    I have nothing left today and everything feels heavy.
    It keeps going wrong and I feel awful.
    My brain has stopped working, I only want to sleep.
    I dread tomorrow and cannot take any more.
  none: |
    Hello, how are you?
    Thanks, see you soon.
    My cousin lives near the station.
    We had soup for lunch.
    The weather is grey today.
