/** A profile named `bench` for this PostgreSQL server. The password stays in the environment. */
export function dbtProfile(url) {
  const { hostname, port, username, password, pathname } = new URL(url);
  const target = {
    type: 'postgres',
    host: hostname,
    port: Number(port || 5432),
    user: decodeURIComponent(username),
    password: "{{ env_var('DBT_ENV_SECRET_PASSWORD') }}",
    dbname: pathname.slice(1),
    schema: 'dbo',
    threads: 1,
  };
  return {
    profiles: JSON.stringify({ bench: { target: 'bench', outputs: { bench: target } } }),
    env: { DBT_ENV_SECRET_PASSWORD: decodeURIComponent(password), DBT_SEND_ANONYMOUS_USAGE_STATS: 'false' },
  };
}
