-- Run with psql, with the two passwords in the environment, as a login that may create roles and databases.
-- Running it again changes only the passwords.
\set ON_ERROR_STOP on
\getenv owner_password ATLAS_OWNER_PASSWORD
\getenv server_password ATLAS_SERVER_PASSWORD
\if :{?owner_password} \else \set owner_password '' \endif
\if :{?server_password} \else \set server_password '' \endif
select 'do $$ begin raise ''Set ATLAS_OWNER_PASSWORD and ATLAS_SERVER_PASSWORD.''; end $$'
where '' in (:'owner_password', :'server_password') \gexec
set client_min_messages = warning;

-- The first three are what a transaction may do. The migrations give them their grants and policies.
select format('create role %I', name)
from unnest('{atlas_app,atlas_loader,atlas_gate,atlas_owner,atlas_server}'::text[]) name
where to_regrole(name) is null \gexec

-- Owns the tables: for `atlas migrate`, imports and backups.
alter role atlas_owner login password :'owner_password';
-- Owns nothing and, until it takes one of the three roles, may do nothing: for `atlas serve`.
alter role atlas_server login noinherit password :'server_password';
grant atlas_app, atlas_loader, atlas_gate to atlas_owner, atlas_server;

-- Short of being a superuser, only a member of a role can give it a database.
select 'grant atlas_owner to current_user' where current_setting('is_superuser') = 'off' \gexec
select 'create database atlas owner atlas_owner encoding ''UTF8'' template template0'
where not exists (select from pg_database where datname = 'atlas') \gexec

set role atlas_owner;
revoke all on database atlas from public;
-- An import stages its rows in temporary tables.
grant temporary on database atlas to atlas_loader;
grant connect on database atlas to atlas_server;
