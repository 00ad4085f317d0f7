-- Text as people sort it: item 9 before item 10, SM/99 before SM/101. Each run of digits is padded to one length.
-- It is cut short so that it fits an index whatever the text.
create function natural_order(value text) returns text language sql immutable parallel safe
  return regexp_replace(regexp_replace(left(value, 200), '[0-9]+', '000000000\&', 'g'), '0*([0-9]{10,})', '\1', 'g');

create index on matters (firm_id, natural_order(number));
