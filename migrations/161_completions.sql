-- The box completes a user's own earlier questions, from the latest that were answered.
create index on turns (firm_id, user_id, position) where kind = 'answer';
