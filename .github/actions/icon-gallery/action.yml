name: icon-gallery
description: Checks an iOS app's icons, and shows how a pull request changes them.

inputs:
  path:
    description: The app's folder, within the checkout.
    default: .
  options:
    description: Flags that choose what is read, such as --target=Tide, one to a line.
    default: ""
  strict:
    description: Fail on warnings too.
    default: "false"
  no-gaps:
    description: Fail if anything could not be read.
    default: "false"
  new-only:
    description: In a pull request, report only the findings that its base does not have.
    default: "false"
  artifact:
    description: The name under which the review page is uploaded. It must be unique in a workflow run.
    default: icon-review
  install-only:
    description: Only put icon-gallery on the PATH of later steps.
    default: "false"

outputs:
  review:
    description: The folder of the review page. Empty outside a pull request.
    value: ${{ steps.review.outputs.folder }}

# Inputs reach the script through the environment alone, so that none can become a command.
runs:
  using: composite
  steps:
    - id: locate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/run" locate'

    - id: cache
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.locate.outputs.key }}
        path: ${{ steps.locate.outputs.folder }}

    - shell: bash
      run: '"$GITHUB_ACTION_PATH/run" install'

    # Saved now and not after the job, which fails whenever the check does.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.locate.outputs.key }}
        path: ${{ steps.locate.outputs.folder }}

    - id: review
      if: inputs.install-only != 'true' && github.event_name == 'pull_request'
      shell: bash
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_OPTIONS: ${{ inputs.options }}
      run: '"$GITHUB_ACTION_PATH/run" review'

    - if: steps.review.outputs.folder != ''
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.review.outputs.folder }}

    - if: inputs.install-only != 'true'
      shell: bash
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_NO_GAPS: ${{ inputs.no-gaps }}
        INPUT_NEW_ONLY: ${{ inputs.new-only }}
      run: '"$GITHUB_ACTION_PATH/run" check'
