-- What a user does in Neovim, for editors_test.go. Each step fails with an error.
local user = {}

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "gave up waiting for " .. what .. ": " .. vim.inspect(vim.diagnostic.get(0)))
end

local function marked(diagnostic)
  local d = diagnostic
  return table.concat(vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {}), "\n")
end

-- Waits for a diagnostic of a rule on exactly some text, and moves the cursor there.
function user.sees(rule, text)
  await(rule .. " on " .. text, function()
    for _, diagnostic in ipairs(vim.diagnostic.get(0)) do
      local readable, found = pcall(marked, diagnostic)
      if diagnostic.code == rule and readable and found == text then
        vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
        return true
      end
    end
    return false
  end)
end

function user.sees_nothing()
  await("no diagnostics", function() return #vim.diagnostic.get(0) == 0 end)
end

-- Takes the code action whose title starts with some text.
function user.picks(title)
  local before = vim.b.changedtick
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return vim.startswith(action.title, title) end })
  await(title, function() return vim.b.changedtick ~= before end)
end

function user.types(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "tx", false)
end

function user.is_on(word)
  assert(vim.fn.expand("<cword>") == word, "the cursor is on " .. vim.fn.expand("<cword>"))
end

function user.reads_in_hover(text)
  vim.lsp.buf.hover()
  await("a hover", function() return vim.b.lsp_floating_preview ~= nil end)
  local shown = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, true), "\n")
  assert(shown:find(text, 1, true), shown)
end

return user
