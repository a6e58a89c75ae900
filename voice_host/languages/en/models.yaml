# Fetching, checking and keeping speech models.
labels:
  models.downloading: "Downloading {name}"
  models.preparing: "Preparing {name}"
  models.importing: "Importing {name}"
  models.waiting: "Waiting for another Voice Host that is fetching {name}"
  models.fetching_again: "{name} is damaged ({fault}), so it is fetched again"
