-- A condition on a number or a title reads no row that it does not find. Each of these tags is one field's own words:
--   f the firm's number    s the court's case number    r the CNR    t the title

alter table matters drop words;
alter table matters add words tsvector generated always as (
  name_lexemes(firm_id, title)
  || lexemes(firm_id, 'w', name_text(opposing_party)) || lexemes(firm_id, 'p', name_text(opposing_party))
  || lexemes(firm_id, 'n', number_key(number)) || lexemes(firm_id, 'n', number_key(case_number))
  || lexemes(firm_id, 'c', name_text(court)) || lexemes(firm_id, 'c', name_text(practice_area))
  || lexemes(firm_id, 'c', number_clues(number)) || lexemes(firm_id, 'c', number_clues(case_number))
  || ending_lexeme(firm_id, number)
  || lexemes(firm_id, 'f', name_text(number)) || lexemes(firm_id, 's', name_text(case_number))
  || lexemes(firm_id, 'r', name_text(cnr)) || lexemes(firm_id, 't', name_text(title))) stored;
create index on matters using gin (words) with (fastupdate = off);

alter table invoices drop words;
alter table invoices add words tsvector generated always as (
  lexemes(firm_id, 'n', number_key(number)) || lexemes(firm_id, 'c', number_clues(number)) || ending_lexeme(firm_id, number)
  || lexemes(firm_id, 'f', name_text(number))) stored;
create index on invoices using gin (words) with (fastupdate = off);
