"""One file per change of the tables. A file that has shipped is never edited."""
