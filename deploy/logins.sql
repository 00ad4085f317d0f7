-- Run once with psql, as a superuser, with the two passwords in the environment.
\set ON_ERROR_STOP on
\getenv owner_password ATLAS_OWNER_PASSWORD
\getenv server_password ATLAS_SERVER_PASSWORD

-- What a transaction may do. The migrations give these roles their grants and policies.
create role atlas_app nologin;
create role atlas_loader nologin;
create role atlas_gate nologin;

-- Owns the tables: for `atlas migrate`, imports and backups.
create role atlas_owner login password :'owner_password';
-- Owns nothing and, until it takes one of the three roles, may do nothing: for `atlas serve`.
create role atlas_server login noinherit password :'server_password';
grant atlas_app, atlas_loader, atlas_gate to atlas_owner, atlas_server;

create database atlas owner atlas_owner encoding 'UTF8' template template0;
revoke all on database atlas from public;
-- An import stages its rows in temporary tables.
grant temporary on database atlas to atlas_loader;
grant connect on database atlas to atlas_server;
