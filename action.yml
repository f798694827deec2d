name: Rulebound
description: Check and test a repository's packs, and write which decisions a pull request changes.
branding:
  icon: check-square
  color: blue

inputs:
  path:
    description: A pack, or a folder with packs below it. Give several on lines of their own.
    default: .
  base:
    description: The commit, branch or tag to compare with. By default, what the pull request is merged into.
    default: ""
  strict:
    description: Fail on the warnings of `check` too.
    default: "false"
  fail-on-change:
    description: Fail when a decision changes or a pack is removed.
    default: "false"
  comment:
    description: "Also keep the diff in a comment on the pull request. The job needs `pull-requests: write`."
    default: "false"
  token:
    description: The token that writes the comment.
    default: ${{ github.token }}
  python-version:
    description: The Python that runs Rulebound, 3.11 or later.
    default: "3.12"

outputs:
  changed:
    description: How many decisions change. Empty when nothing was compared.
    value: ${{ steps.diff.outputs.changed }}
  diff:
    description: The path of the decision diff, in Markdown.
    value: ${{ steps.diff.outputs.file }}
  junit:
    description: The path of the test results, in JUnit XML.
    value: ${{ steps.test.outputs.file }}

# Inputs reach the scripts through the environment, where their text cannot become a command.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - id: install
      name: Install Rulebound
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        work=$(mktemp -d "$RUNNER_TEMP/rulebound.XXXXXX")
        "$PYTHON" -m venv "$work"
        "$work/bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "work=$work" >>"$GITHUB_OUTPUT"

    - id: check
      name: Check the rules
      shell: bash
      env:
        WORK: ${{ steps.install.outputs.work }}
        PACKS: ${{ inputs.path }}
        STRICT: ${{ inputs.strict }}
      run: |
        call=(check --format github)
        if [ "$STRICT" = true ]; then call+=(--strict); fi
        call+=(--)
        while read -r pack; do
          if [ -n "$pack" ]; then call+=("$pack"); fi
        done <<<"$PACKS"
        "$WORK/bin/rulebound" "${call[@]}"

    - id: test
      name: Run the golden cases
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      env:
        WORK: ${{ steps.install.outputs.work }}
        PACKS: ${{ inputs.path }}
      run: |
        call=(test --format github --junit "$WORK/junit.xml" --)
        while read -r pack; do
          if [ -n "$pack" ]; then call+=("$pack"); fi
        done <<<"$PACKS"
        echo "file=$WORK/junit.xml" >>"$GITHUB_OUTPUT"
        "$WORK/bin/rulebound" "${call[@]}"

    # A change that fails its cases is the one whose diff a reviewer needs most.
    - id: diff
      name: Write the decision diff
      if: ${{ !cancelled() && steps.install.outcome == 'success' && (inputs.base || github.event.pull_request) }}
      shell: bash
      env:
        WORK: ${{ steps.install.outputs.work }}
        PACKS: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
        TARGET: ${{ github.event.pull_request.base.sha }}
        FAIL_ON_CHANGE: ${{ inputs.fail-on-change }}
      run: |
        base=${BASE:-$TARGET}
        if [ -z "$BASE" ] && [ "$GITHUB_EVENT_NAME" = pull_request ] && [ "$(git rev-parse HEAD)" = "$GITHUB_SHA" ]; then
          # The checkout is GitHub's trial merge. Its first parent has what others have merged since the event's base.
          base=$(git cat-file commit HEAD | sed -n '2s/^parent //p')
        fi
        if ! git cat-file -e "$base^{commit}" 2>/dev/null; then
          git fetch --quiet --no-tags --depth=1 -- origin "$base"
          base=FETCH_HEAD
        fi
        base=$(git rev-parse --short "$base^{commit}")

        changed=0
        verdict=0
        while read -r pack; do
          if [ -z "$pack" ]; then continue; fi
          rm -f "$WORK/part.md"
          status=0
          "$WORK/bin/rulebound" diff --examples --json --markdown "$WORK/part.md" -- "$base:$pack" "$pack" \
            >"$WORK/part.json" </dev/null || status=$?
          if [ -f "$WORK/part.md" ]; then
            count=$("$WORK/bin/python" -c 'import json, sys; print(json.load(sys.stdin.buffer)["changed"])' <"$WORK/part.json")
            changed=$((changed + count))
            if [ "$FAIL_ON_CHANGE" = true ] && [ "$status" != 0 ]; then verdict=1; fi
          else
            echo "::error title=diff::Some packs could not be compared with $base"
            sed 's/^/| /' "$WORK/part.json"
            echo "**Some packs could not be compared.** The job's log says why." >"$WORK/part.md"
            verdict=1
          fi
          { cat "$WORK/part.md"; echo; } >>"$WORK/diff.md"
        done <<<"$PACKS"

        cat "$WORK/diff.md" >>"$GITHUB_STEP_SUMMARY"
        printf 'changed=%s\nfile=%s\n' "$changed" "$WORK/diff.md" >>"$GITHUB_OUTPUT"
        echo "Decisions that change since $base: $changed. The job's summary has the diff."
        exit "$verdict"

    - id: comment
      name: Comment on the pull request
      if: ${{ !cancelled() && inputs.comment == 'true' && steps.diff.outputs.file && github.event.pull_request }}
      shell: bash
      env:
        DIFF: ${{ steps.diff.outputs.file }}
        NUMBER: ${{ github.event.pull_request.number }}
        GH_TOKEN: ${{ inputs.token }}
      run: |
        export MARK="<!-- rulebound diff: $GITHUB_JOB -->"
        body=$(cat "$DIFF")
        if [ "${#body}" -gt 65000 ]; then
          body="The decision diff is too long for a comment: see $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
        fi
        printf '%s\n%s\n' "$MARK" "$body" >"$DIFF.comment"

        issues="repos/$GITHUB_REPOSITORY/issues"
        earlier=$(gh api --paginate "$issues/$NUMBER/comments" --jq '.[] | select(.body | startswith(env.MARK)) | .id' | tail -n 1)
        call=(--method POST "$issues/$NUMBER/comments")
        if [ -n "$earlier" ]; then call=(--method PATCH "$issues/comments/$earlier"); fi
        gh api --silent "${call[@]}" --field "body=@$DIFF.comment" ||
          echo "::warning title=comment::The diff is only in the job's summary. The token may not write comments, as on a fork."
