-- Follows the club's stream. It stands here because every append must look at it, under this row's lock.
ALTER TABLE streams ADD COLUMN withdrawn boolean NOT NULL DEFAULT false;
