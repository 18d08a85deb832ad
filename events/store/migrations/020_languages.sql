-- A job's result has sentences, which are in the language of whoever asked for it.
ALTER TABLE jobs ADD COLUMN language text NOT NULL DEFAULT 'en';
