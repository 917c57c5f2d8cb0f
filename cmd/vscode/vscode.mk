VSCE_VERSION := 3.6.0
VSCE := $(CACHE)/vsce-$(VSCE_VERSION)/node_modules/.bin/vsce

.PHONY: vsix

# Built in a copy, so that no node_modules stands among the Go packages.
vsix: $(VSCE)
	rm -rf $(BUILD)/vscode && mkdir -p $(BUILD)/vscode
	cd cmd/vscode && cp package.json package-lock.json extension.js README.md .vscodeignore $(BUILD)/vscode
	cd $(BUILD)/vscode && npm ci --silent --ignore-scripts && \
		$(VSCE) package --allow-missing-repository --skip-license --out $(BUILD)/hiverewrite.vsix

$(VSCE):
	npm install --silent --ignore-scripts --prefix $(CACHE)/vsce-$(VSCE_VERSION) @vscode/vsce@$(VSCE_VERSION)
