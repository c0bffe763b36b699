#include <map>

#include "core/support/text.hpp"
#include "tests/app/package/installed.hpp"

namespace arguarena {
namespace {

using testing::HasSubstr;

/// Types the file "keys" into an interactive shell on a terminal, and waits for it to end.
constexpr const char* typist = R"(
import os, pty, sys
child, terminal = pty.fork()
if child == 0:
    os.execvp(sys.argv[1], sys.argv[1:])
seen = b""
with open("keys", "rb") as keys:
    for number, line in enumerate(keys):
        while f"ready{number}>".encode() not in seen:
            seen += os.read(terminal, 4096)
        os.write(terminal, line)
try:
    while os.read(terminal, 4096):
        pass
except OSError:
    pass
)";

/// Each loads the installed script, and has a numbered prompt and programs that note their words.
const std::map<std::string, std::pair<std::string, std::string>> shells{
    {"bash", {"bash --rcfile start -i", R"(
        source "$SHARE/bash-completion/completions/arguarena"
        n=-1; PS1='ready$((++n))>'
        arguarena() { echo "arguarena $*" >>lines; }
        arguarena-iccma() { echo "arguarena-iccma $*" >>lines; })"}},
    {"zsh", {"env ZDOTDIR=. zsh -d -i", R"(
        fpath=($SHARE/zsh/site-functions $fpath); autoload compinit; compinit -u -D
        n=-1; precmd() { PS1="ready$((++n))>"; }
        arguarena() { echo "arguarena $*" >>lines; }
        arguarena-iccma() { echo "arguarena-iccma $*" >>lines; })"}},
    {"fish", {"fish -N -i -C 'source start'", R"(
        set fish_complete_path $SHARE/fish/vendor_completions.d
        set n -1; function count_lines -e fish_prompt; set -g n (math $n + 1); end
        function fish_prompt; echo "ready$n>"; end
        function arguarena; echo "arguarena $argv" >>lines; end
        function arguarena-iccma; echo "arguarena-iccma $argv" >>lines; end)"}}};

class Completion : public Installed, public testing::WithParamInterface<const char*> {};

TEST_P(Completion, FinishesCommandsOptionsValuesAndFiles) {
  if (!has(GetParam()) || !has("python3")) GTEST_SKIP() << "it needs the shell and python3";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"arguarena-iccma --expl", "ain"},
      {"arguarena tourn", "ament"},
      {"arguarena aba ext", "ensions"},
      {"arguarena aba learn --bra", "ve"},
      {"arguarena play my-fr", "amework.af"},
      {"arguarena play --json my-fr", "amework.af"},
      {"arguarena play --pro random my-fr", "amework.af"},
      {"arguarena play x --pro max-u", "tility"},
      {"arguarena play x --game=disc", "ussion"},
      {"arguarena play x --games my-fr", ""},
      {"arguarena generate small", "-world"},
      {"arguarena solve -f my-fr", "amework.af"},
      {"arguarena solve -p DS-P", "R"},
      {"arguarena solve --method sea", "rch"},
      {"arguarena induce --method cent", "ralized"},
      {"arguarena prob x --semantics semi", "-stable"}};
  std::string keys;
  std::string expected;
  for (const auto& [typed, rest] : cases) {
    keys += typed + "\t\n";
    expected += typed + rest + "\n";
  }
  const auto& [shell, start] = shells.at(GetParam());
  folder.write("my-framework.af", "");
  folder.write("keys", keys + "exit\n");
  folder.write("start", start);
  folder.write(".zshrc", start);
  folder.write("typist.py", typist);
  output_of("export TERM=xterm SHARE='" + (prefix / "share").string() +
            "'; timeout 100 python3 typist.py " + shell);
  EXPECT_EQ(test::read_file(folder / "lines"), expected);
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion, testing::Values("bash", "zsh", "fish"),
                         [](const auto& shell) { return shell.param; });

TEST_F(Installed, CompletionKnowsTheSolversTasks) {
  std::string tasks = output_of("arguarena solve --problems | tr -d '[]' | tr , ' '");
  EXPECT_THAT(output_of("arguarena completion bash"), HasSubstr(std::string(trim(tasks))));
}

}  // namespace
}  // namespace arguarena
