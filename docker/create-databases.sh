#!/bin/sh
# PostgreSQL runs this once, on an empty volume. Each service gets a database that only its own user can open.
set -e

create() {
  psql --set ON_ERROR_STOP=1 --username postgres --set name="$1" --set password="$2" <<'SQL'
create role :"name" login password :'password';
create database :"name" owner :"name";
revoke connect on database :"name" from public;
SQL
}

create battleship "$BATTLESHIP_DB_PASSWORD"
create castellers "$CASTELLERS_DB_PASSWORD"
