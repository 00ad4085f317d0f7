-- Undoing an import forgets that it took a row for a stored record on a person's word.
grant delete on former_identities to atlas_loader;
