import { describeCommand } from '@tldrx/run-command';
import { type Files, gitProject } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { initWorkspace } from '../src/index.js';

/** The stack, the package manager and the commands that are not null. */
async function found(files: Files) {
  const { dir, env } = await gitProject(files);
  const { repos, notes } = await initWorkspace({ cwd: dir, env });
  const { stack, package_manager, commands } = repos[0] ?? expect.unreachable();
  const lines = Object.entries(commands).flatMap(([name, command]) =>
    command ? [[name, describeCommand(command)]] : [],
  );
  return { summary: { stack: `${stack.join(' ')} (${package_manager})`, ...Object.fromEntries(lines) }, notes };
}

const json = JSON.stringify;
const GO = { install: 'go mod download', build: 'go build ./...', test: 'go test ./...', format: 'gofmt -w .' };
const csproj = (sdk: string, reference: string) =>
  `<Project Sdk="${sdk}">\n<ItemGroup><PackageReference Include="${reference}" /></ItemGroup>\n</Project>\n`;

const FIXTURES: [string, Files, object][] = [
  [
    'a pnpm workspace whose members have the scripts',
    {
      'package.json': json({ scripts: { lint: 'eslint .' } }),
      'pnpm-workspace.yaml': 'packages: [apps/*]\n',
      'apps/web/package.json': json({
        scripts: { test: 'vitest' },
        dependencies: { next: '15', react: '19' },
        devDependencies: { express: '4' },
      }),
      'apps/web/app/page.tsx': '',
      'examples/vue/package.json': json({ dependencies: { vue: '3' } }),
    },
    {
      stack: 'typescript react nextjs (pnpm)',
      install: 'pnpm install',
      test: 'pnpm --recursive run test',
      lint: 'pnpm run lint',
    },
  ],
  [
    'uv, with its tools in an extra and a group',
    {
      'pyproject.toml': `[project]\nname = "shop"\ndependencies = ["FastAPI[standard]>=0.1"]\n[project.optional-dependencies]\ndocs = ["flask"]\ntest = ["pytest"]\n[dependency-groups]\ndev = ["ruff"]\ntypes = ["mypy"]\n`,
      'uv.lock': '',
      'src/shop/a.py': '',
    },
    {
      stack: 'python fastapi (uv)',
      install: 'uv sync --locked --extra test --group types',
      test: 'uv run pytest',
      lint: 'uv run ruff check .',
      typecheck: 'uv run mypy src',
    },
  ],
  [
    'Poetry',
    {
      'pyproject.toml':
        '[tool.poetry.dependencies]\nFlask = "*"\n[tool.poetry.group.qa]\noptional = true\n[tool.poetry.group.qa.dependencies]\npytest = "*"\n',
    },
    { stack: 'python flask (poetry)', install: 'poetry install --with qa', test: 'poetry run pytest' },
  ],
  [
    'pip and Django',
    {
      'manage.py': '',
      'requirements.txt': 'Django==5.0\n# flask\n',
      'requirements-dev.txt': '-r requirements.txt\nflake8\n',
    },
    {
      stack: 'python django (pip)',
      install: 'python3 -m pip install -r requirements.txt -r requirements-dev.txt',
      test: 'python3 manage.py test',
      lint: 'python3 -m flake8',
      run: 'python3 manage.py runserver',
    },
  ],
  [
    'setup.py with an extra',
    {
      'setup.py':
        'setup(\n  install_requires=["celery[redis]", "SQLAlchemy"],\n  extras_require={"test": ["pytest>=7"]},\n)\n',
    },
    { stack: 'python sqlalchemy (pip)', install: "python3 -m pip install -e '.[test]'", test: 'python3 -m pytest' },
  ],
  [
    'unittest',
    { 'pyproject.toml': '[project]\nname = "a"\n', 'tests/test_a.py': 'import unittest\n' },
    { stack: 'python (pip)', install: 'python3 -m pip install -e .', test: 'python3 -m unittest discover -s tests' },
  ],
  ['Python that declares nothing', { 'main.py': '', 'tests/test_a.py': '' }, { stack: 'python (null)' }],
  [
    'Go',
    { 'go.mod': 'module a\n\nrequire (\n\tgithub.com/gin-gonic/gin v1.10.0\n)\n', '.golangci.yml': '' },
    { stack: 'go gin (go)', ...GO, lint: 'golangci-lint run' },
  ],
  [
    "Go with a Makefile, an indirect dependency, and another tool's setup.cfg",
    {
      'go.mod': 'module a\nrequire github.com/gin-gonic/gin v1.10.0 // indirect\n',
      Makefile: 'lint := no\ninstall:\n\tcp a /usr/bin\ncheck test: gen\n\tgo test -race ./...\n',
      'setup.cfg': '[codespell]\n',
      'docs/package.json': json({ scripts: { build: 'a' } }),
    },
    { stack: 'go (go)', ...GO, test: 'make test' },
  ],
  [
    'a Rust workspace',
    {
      'Cargo.toml': '[workspace]\nmembers = ["api"]\n',
      'Cargo.lock': '',
      'api/Cargo.toml': '[dependencies]\naxum = "0.8"\n[dev-dependencies]\ntokio = "1"\n',
      '.github/workflows/ci.yml': 'run: cargo clippy\n',
    },
    {
      stack: 'rust axum (cargo)',
      install: 'cargo fetch --locked',
      build: 'cargo build --workspace',
      test: 'cargo test --workspace',
      lint: 'cargo clippy --workspace',
      typecheck: 'cargo check --workspace',
    },
  ],
  [
    'Maven',
    {
      'pom.xml':
        '<?xml version="1.0"?>\n<project><parent><groupId>org.springframework.boot</groupId></parent>\n<build><plugins><!-- <plugin><artifactId>maven-pmd-plugin</artifactId></plugin> --></plugins></build></project>',
      mvnw: '',
    },
    { stack: 'java spring-boot (maven)', build: './mvnw -B package -DskipTests', test: './mvnw -B test' },
  ],
  [
    'Gradle',
    {
      'build.gradle.kts': 'plugins {\n  // checkstyle\n  id("com.diffplug.spotless")\n}\n',
      gradlew: '',
      'src/main/kotlin/A.kt': '',
    },
    {
      stack: 'kotlin (gradle)',
      build: './gradlew assemble',
      test: './gradlew test',
      lint: './gradlew spotlessCheck',
      format: './gradlew spotlessApply',
    },
  ],
  [
    'a .NET solution',
    {
      'Shop.sln': '',
      'src/Api/Api.csproj': csproj('Microsoft.NET.Sdk.Web', 'Npgsql.EntityFrameworkCore.PostgreSQL'),
      'tests/Checks/Checks.csproj': csproj('Microsoft.NET.Sdk', 'xunit'),
    },
    {
      stack: 'dotnet aspnet-core ef-core (nuget)',
      install: 'dotnet restore',
      build: 'dotnet build',
      test: 'dotnet test',
    },
  ],
  [
    '.NET without tests',
    { 'src/My App.csproj': csproj('Microsoft.NET.Sdk', 'Serilog') },
    {
      stack: 'dotnet (nuget)',
      install: "dotnet restore 'src/My App.csproj'",
      build: "dotnet build 'src/My App.csproj'",
    },
  ],
  [
    'Make alone',
    { Makefile: '.PHONY: lint\nall: a.o\ncheck:\n\t./run\ninstall:\n\tcp a /bin\n', 'a.c': '' },
    { stack: 'c (make)', build: 'make all', test: 'make check' },
  ],
  [
    'a front end and a back end',
    {
      'web/package.json': json({ scripts: { test: 'vitest' }, devDependencies: { vue: '3' } }),
      'web/App.vue': '',
      'api/go.mod': 'module a\n',
      'api/main.go': '',
    },
    {
      stack: 'go javascript vue (go)',
      install: 'go -C api mod download && npm --prefix web install',
      build: 'go -C api build ./...',
      test: 'go -C api test ./... && npm --prefix web test',
      format: 'gofmt -w ./api',
    },
  ],
];

test.each(FIXTURES)('%s, also when saved with CRLF and a byte-order mark', async (_, files, expected) => {
  const saved = Object.entries(files).map(([path, text]) => [path, `\uFEFF${String(text).replaceAll('\n', '\r\n')}`]);
  expect((await found(files)).summary).toEqual(expected);
  expect((await found(Object.fromEntries(saved))).summary).toEqual(expected);
});

test('what is doubtful or unreadable is said', async () => {
  const { notes } = await found({
    'pyproject.toml': '[tool.uv]\n[tool.pytest.ini_options]\n',
    'test_a.py': '',
    'web/package.json': '{,}',
  });
  expect(notes).toEqual([
    'shop uses pytest, which its dependencies do not install.',
    expect.stringContaining('In shop, web/package.json is not valid JSON'),
  ]);
  await expect(found({ 'Cargo.toml': '[package]\nname = shop\n' })).rejects.toThrow(
    /Cargo.toml is not valid TOML.*line 2/,
  );
  await expect(found({ 'pom.xml': '<project><a></project>' })).rejects.toThrow('pom.xml is not valid XML');
});
